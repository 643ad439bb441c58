// Playwright drives only its own build of Firefox, so Debian's is driven with Puppeteer.
import puppeteer, { type Page } from "puppeteer-core";
import { findOnPath } from "../scripts/find-chromium";
import { adminPassword, staffAddress } from "../test/support/client";
import { type Answers, contactAnswers, quoteAnswers } from "./support/forms";
import { expect, test } from "./support/test";

const executablePath = findOnPath(["firefox-esr"]);

const expectText = (page: Page, text: string) =>
  expect.poll(() => page.evaluate(() => document.querySelector("main")?.textContent).catch(String)).toContain(text);

async function send(page: Page, answers: Answers) {
  for (const [name, answer] of Object.entries(answers)) {
    if (Array.isArray(answer)) for (const value of answer) await page.type(`[name="${name}"][value="${value}"]`, " ");
    else if (await page.$(`select[name="${name}"]`)) await page.select(`[name="${name}"]`, answer);
    else await page.type(`[name="${name}"]`, answer);
  }
  await page.locator(".altcha:not([data-state=early]) input").click();
  await page.locator("main form [type=submit][aria-disabled=false]").click();
  await expectText(page, "Your reference");
}

test("the main journey works in Firefox", async ({ startSite }) => {
  test.skip(!executablePath, "Debian's firefox-esr is not installed");
  const site = await startSite();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 600, height: 900 },
  });
  try {
    const page = await browser.newPage();
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(site.origin);
    await page.locator("[aria-label='Open menu']").click();
    await Promise.all([page.waitForNavigation(), page.locator("dialog a.button").click()]);
    await send(page, contactAnswers);
    await page.goto(`${site.origin}/penetration-testing-quote`);
    await send(page, quoteAnswers);
    await expect.poll(() => site.smtp.to(staffAddress)).toHaveLength(2);

    await page.goto(`${site.origin}/admin`);
    await page.locator("[type=password]").fill(adminPassword);
    await page.locator("main form [type=submit]").click();
    await expectText(page, contactAnswers.message);
    await page.locator("[role=tab]:nth-of-type(2)").click();
    await expectText(page, quoteAnswers.companyName);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
