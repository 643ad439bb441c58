import { readFile } from "node:fs/promises";
import { devices } from "@playwright/test";
import Papa from "papaparse";
import { seedLeads } from "../test/support/seed";
import { seedResults } from "../test/support/seed-results";
import { button, logIn, openLead } from "./support/desk";
import { fillContact, sendForm } from "./support/forms";
import { expect, test } from "./support/test";
import { expectSoundView } from "./support/view";

// A headless browser is taken for a crawler.
test.use({ reducedMotion: "reduce", userAgent: devices["Desktop Chrome"].userAgent });

test("a visit is counted once, with no cookie, and followed to its win", async ({ page, context, startSite }) => {
  const site = await startSite();
  const results = page.getByRole("link", { name: "Results", exact: true });
  await page.goto(`${site.origin}/about?utm_source=bing`);
  await page.goto(`${site.origin}/government?utm_source=Google&utm_campaign=Budget&gclid=Cj0K-a_1`);
  await page.reload();
  const [second] = await Promise.all([
    context.waitForEvent("page"),
    page.locator("header").getByRole("link", { name: "Blog" }).click({ button: "middle" }),
  ]);
  await second.waitForLoadState();
  await second.bringToFront();
  await second.locator("header").getByRole("link", { name: "Contact", exact: true }).click();
  await fillContact(second);
  await sendForm(second);
  await page.bringToFront();
  expect(await context.cookies()).toEqual([]);

  await logIn(page, site);
  const lead = await openLead(page, "Pat O'Neil");
  await lead.getByLabel("One-time value").fill("7500");
  await lead.getByLabel("Monthly value").fill("$1,200/mo");
  await lead.getByRole("radio", { name: "Qualified" }).click();
  await expect(lead.getByRole("region", { name: "Timeline" })).toContainText("to Qualified");
  await button(page, "Board").click();
  await button(page, "Move Pat O'Neil to Proposal").press("Enter");
  const stage = page.getByRole("region", { name: "Proposal", exact: true });
  await expect(stage.locator("header")).toHaveText("Proposal 1$7,500 + $1,200 a month");
  await expect(stage.getByRole("link", { name: "Pat O'Neil" })).toBeFocused();
  await expectSoundView(page, "board", stage);
  await button(page, "Move Pat O'Neil to Won").click();
  await expect(stage).toContainText("No leads at this stage.");
  await results.click();
  await expect(page.getByRole("region", { name: "Do More of This" })).toContainText(
    /government.*\$7,500.*google.*budget/,
  );
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  expect(Papa.parse(await readFile(await download.path(), "utf8"), { skipEmptyLines: true }).data.slice(1)).toEqual([
    ["/government", "1", "1", "100%", "1", "100%", "7500", "1200"],
    ["/about", "1", "0", "0%", "0", "", "0", "0"],
  ]);
  const [wins] = await Promise.all([page.waitForEvent("download"), button(page, "Export for Google Ads").click()]);
  expect(await readFile(await wins.path(), "utf8")).toMatch(/"Cj0K-a_1","Won lead",.*"21900.00"/);
  await page
    .getByRole("row", { name: /government/ })
    .getByRole("link", { name: "$1,200" })
    .click();
  await expect(page.getByText("Landing page: /government")).toBeVisible();
  await expectSoundView(page, "counted-leads", page.getByText("Showing 1 of 1 lead"));
});

test("the page is sound with no data and with two years of it", async ({ page, startSite }) => {
  const site = await startSite();
  await logIn(page, site);
  await page.getByRole("link", { name: "Results", exact: true }).click();
  await expectSoundView(page, "results-empty", page.getByText("Nothing in These Days"));
  await seedLeads(site.env, 900, 730);
  await seedResults(site.env, 730);
  await page.getByRole("radio", { name: "2 years" }).click();
  await expectSoundView(page, "results", page.getByRole("row", { name: /^Total/ }));
  await page.getByRole("radio", { name: "Date" }).click();
  await expectSoundView(page, "results-by-date", page.getByRole("columnheader", { name: "Month", exact: true }));
  await page.getByLabel("from", { exact: true }).fill("2099-01-01");
  await expect(page.getByText("The first day is after the last.")).toBeVisible();
});
