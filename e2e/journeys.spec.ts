import { staffAddress } from "../test/support/client";
import { button, enterPassword, exportCsv, logIn, openedLead, openLead, openTab, rows } from "./support/desk";
import { contactAnswers, fillContact, fillQuote, quoteAnswers, sendForm } from "./support/forms";
import { expect, test } from "./support/test";

test("both forms reach the mailbox, the desk and the export, and outlast a restart", async ({ page, startSite }) => {
  const site = await startSite();
  await page.goto(`${site.origin}/contact`);
  await fillContact(page);
  const references = [await sendForm(page)];
  await page.goto(`${site.origin}/penetration-testing-quote`);
  await fillQuote(page);
  references.push(await sendForm(page));
  await expect
    .poll(() => site.smtp.to(staffAddress).map(({ subject }) => subject))
    .toEqual(references.map((reference) => expect.stringContaining(reference)));

  expect(await site.stop()).toBe(0);
  await site.start();
  await logIn(page, site);
  await expect(rows(page)).toContainText([contactAnswers.message]);
  expect((await exportCsv(page)).records).toMatchObject([
    expect.anything(),
    expect.arrayContaining([contactAnswers.name, contactAnswers.message]),
  ]);
  await openTab(page, "Pentest Quotes");
  await expect(rows(page)).toContainText([quoteAnswers.companyName]);
  expect((await exportCsv(page)).records).toMatchObject([
    expect.anything(),
    expect.arrayContaining([quoteAnswers.contactName, "1024"]),
  ]);
});

test("a lead goes from a campaign link to won, and is then erased", async ({ page, context, startSite }) => {
  const site = await startSite();
  await page.goto(`${site.origin}/?utm_source=Bulletin&utm_campaign=spring`, {
    referer: "http://news.example/issue?reader=7",
  });
  await page.getByRole("link", { name: "Learn More about Workflow Automation" }).click();
  await page.locator("main a[href^='/contact']").first().click();
  await expect(page.getByRole("checkbox", { name: "Workflow Automation" })).toBeChecked();
  await fillContact(page, { name: "Inés Muñoz" });
  const reference = await sendForm(page);
  expect(await context.cookies()).toEqual([]);
  await expect.poll(() => site.smtp.to(contactAnswers.email)[0]?.text).toContain(reference);
  await expect.poll(() => site.smtp.to(staffAddress)).toHaveLength(1);
  await site.sendContact({ name: "Someone Else", email: "else@example.org" });

  await page.goto(/http\S+admin\?lead=\S+/.exec(site.smtp.to(staffAddress)[0].text)[0]);
  await enterPassword(page);
  const source = openedLead(page).getByRole("region", { name: "Source" });
  for (const text of ["/services/workflow-automation", "http://news.example/issue", "Bulletin", "spring"])
    await expect(source).toContainText(text);
  await expect(source).not.toContainText("reader=7");

  await page.goto(`${site.origin}/admin`);
  await page.getByRole("searchbox").fill("ines MUNOZ");
  await expect(rows(page)).toHaveCount(1);
  const lead = await openLead(page, "Inés Muñoz");
  await lead.getByLabel("New note").fill("Signed for the permit workflow.");
  await button(page, "Add Note").click();
  await expect(lead.getByRole("region", { name: "Notes" }).getByRole("listitem")).toContainText("Signed");
  await lead.getByRole("radio", { name: "Won" }).click();
  await expect(rows(page)).toContainText(["Won"]);

  await button(page, "Erase This Address").click();
  await button(page, "Erase Everything").click();
  await expect(page.getByRole("tab", { name: "Contact Forms (1)" })).toBeVisible();
  expect((await (await site.logIn())("GET", "/api/admin/submissions")).body).toMatchObject([{ name: "Someone Else" }]);
});

test("a reader subscribes, confirms, appears on the desk and unsubscribes", async ({ page, startSite }) => {
  const site = await startSite();
  const email = "reader@example.org";
  await page.goto(`${site.origin}/blog`, { waitUntil: "networkidle" });
  await expect(page.locator(".altcha")).toHaveCount(0);
  await page.getByLabel("Email address").fill(email);
  await expect(page.locator(".altcha")).toHaveCount(1);
  await button(page, "Subscribe").click();
  await expect(page.getByText("Check your inbox")).toBeVisible();

  await expect.poll(() => site.smtp.to(email)).toHaveLength(1);
  await page.goto(/http\S+confirm\S+/.exec(site.smtp.to(email)[0].text)[0]);
  await button(page, "Confirm Subscription").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are subscribed");

  await logIn(page, site);
  await openTab(page, "Subscribers (1)");
  const [, record] = (await exportCsv(page)).records;
  expect(record).toContain(email);
  await page.goto(record.find((cell) => cell.includes("/unsubscribe")));
  await button(page, "Unsubscribe").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You are unsubscribed");
  await page.goto(`${site.origin}/admin`);
  await expect(page.getByRole("tab", { name: "Subscribers (0)" })).toBeVisible();
});
