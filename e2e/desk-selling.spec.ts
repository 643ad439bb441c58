import { readFile } from "node:fs/promises";
import Papa from "papaparse";
import { seedLeads } from "../test/support/seed";
import { addMember } from "../test/support/staff";
import { button, logIn, openedLead, openLead, openTab, rows, tabTo } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

async function downloadBy(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return readFile(await download.path());
}

for (const width of [1440, 390]) {
  test(`two people work a lead from arrival to Won by keyboard at ${width} px`, async ({
    browser,
    page,
    startSite,
  }) => {
    const site = await startSite();
    const owner = await site.logIn();
    const [ann, bob] = [
      await addMember(site, owner, "sales", "Ann Ames"),
      await addMember(site, owner, "sales", "Bob Bell"),
    ];
    await site.sendQuote({ contactName: "Ada Buyer" });
    const other = await browser.newPage({ reducedMotion: "reduce" });
    const press = (at, target) => tabTo(at, target).then(() => at.keyboard.press("Enter"));
    const type = (at, label, text) =>
      tabTo(at, at.getByLabel(label, { exact: true })).then(() => at.keyboard.type(text));
    async function sitDown(at, { cookie }, show) {
      const [name, value] = cookie.split("=");
      await at.setViewportSize({ width, height: 900 });
      await at.context().addCookies([{ name, value, url: site.origin }]);
      await at.goto(`${site.origin}/admin?tab=all&${show}`);
      await press(at, rows(at).getByRole("link", { name: "Ada Buyer" }));
      await expect(openedLead(at).getByRole("option", { name: "Bob Bell" })).toBeAttached();
    }

    await sitDown(page, ann, "status=new");
    await type(page, "Assigned to", "A");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Tab");
    await expect.poll(() => site.smtp.to(bob.email).at(-1)?.subject).toMatch("Assigned to you: Ada Buyer");
    await expect(page.getByRole("region", { name: "Timeline" })).not.toContainText("Assigned it to Ann");

    await sitDown(other, bob, "show=mine");
    await press(other, button(other, "Reply"));
    await expect(other.getByRole("dialog")).toContainText(`your own mailbox, ${bob.email}`);
    await expect(other.getByRole("option", { name: "Offer a call" })).toBeAttached();
    await type(other, "Start from a template", "Offer");
    await expect(other.getByLabel("Message", { exact: true })).toHaveValue(/^Hello Ada Buyer,.*Bob Bell/s);
    if (width === 390) await expectSoundView(other, "reply", button(other, "Send Reply"));
    await other.getByLabel("Copy to").fill("cfo@example.org");
    await press(other, button(other, "Send Reply"));
    await expect(other.getByRole("region", { name: "Timeline" })).toContainText(/Sent\s*Replied: Your request/);
    await press(other, button(other, "Reply"));
    await expect(other.getByLabel("Copy to")).toHaveValue("cfo@example.org");
    await other.keyboard.press("Escape");
    await type(other, "Follow up on", "01312031");
    await type(other, "One-time value", "18,000");
    await other.keyboard.press("Enter");
    await expect(other.getByLabel("One-time value")).toHaveValue("$18,000");
    await expect(openedLead(other)).toContainText("Due Jan 31, 2031");
    expect(
      (await downloadBy(other, () => press(other, button(other, "Draft Proposal")))).subarray(0, 2).toString(),
    ).toBe("PK");
    if (width === 390) await expectSoundView(other, "lead-worked", openedLead(other));

    const radio = (name) => openedLead(page).getByRole("radio", { name });
    await tabTo(page, radio("New"), "Shift+Tab");
    for (const name of ["Contacted", "Qualified", "Proposal", "Won"]) {
      await page.keyboard.press("ArrowRight");
      await expect(radio(name)).toBeFocused();
    }
    await page.keyboard.press("Enter");
    await expect(toast(page)).toContainText("Bob Bell: Set the value to $18,000");
    await expect(radio("Contacted")).toBeChecked();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("region", { name: "Timeline" })).toContainText("from Contacted to Won");
    await other.close();
  });
}

test("a call is added and corrected, a template is changed, and a file is imported", async ({ page, startSite }) => {
  const site = await startSite();
  await logIn(page, site);
  await openTab(page, "All Leads");
  await expectSoundView(page, "desk-0", page.getByText("No leads yet."));
  await button(page, "Import Leads").click();
  const file = "Who;E-mail;Created\nAl One;al@example.org;3/4/2025\nBo Two;bo@example.org;5/6/2025\nCy;nonsense;";
  await page
    .getByLabel("Excel or CSV file")
    .setInputFiles({ name: "old.csv", mimeType: "application/vnd.ms-excel", buffer: Buffer.from(file) });
  await page.getByLabel("Who").selectOption("Name");
  await page.getByLabel("In 3/4/2025").selectOption("The month");
  await expect(page.getByRole("dialog")).toContainText("Mar 4, 2025");
  await expectSoundView(page, "import", page.getByText("2 leads to add"));
  await button(page, "Import").click();
  await expect(page.getByRole("dialog")).toContainText(/Row 4\. Email “nonsense” is not a valid email.*2 leads added/);
  await button(page, "Done").click();
  await expect(rows(page)).toContainText([/Bo Two.*Overdue/, /Al One/]);

  await button(page, "Add a Lead").click();
  await page.getByLabel("Name", { exact: true }).fill("Al Caller");
  await page.getByLabel("Phone", { exact: true }).fill("727 555 0100");
  await expectSoundView(page, "add-lead", button(page, "Add Lead"));
  await button(page, "Add Lead").click();
  await button(page, "Correct Details").click();
  await page.getByLabel("Email", { exact: true }).fill("al@example.org");
  await button(page, "Save Details").click();
  await expectSoundView(page, "related", page.getByRole("region", { name: "Their other leads" }).getByText("Al One"));

  await button(page, "Reply").click();
  await button(page, "Edit the templates").click();
  await page.getByLabel("Template", { exact: true }).selectOption("A new template");
  for (const [label, text] of [
    ["Name", "Thanks"],
    ["Subject", "Hi"],
    ["Message", "Thanks, { Name }"],
  ])
    await page.getByLabel(label, { exact: true }).fill(text);
  await expectSoundView(page, "templates", button(page, "Save Template"));
  await button(page, "Save Template").click();
  await page.getByLabel("Start from a template").selectOption("Thanks");
  await expect(page.getByLabel("Message", { exact: true })).toHaveValue("Thanks, Al Caller");
  await button(page, "Cancel").click();
  await openedLead(page).getByRole("radio", { name: "Lost" }).click();
  await page.getByLabel("Why it was lost").fill("Price");
  await page.getByLabel("New note").fill("Try again in June");
  await button(page, "Add Note").click();
  await expect(page.getByRole("region", { name: "Timeline" })).toContainText(/Added a note.*losing it: Price/);
  await page.getByRole("link", { name: "Back to the list" }).click();
  await expectSoundView(page, "desk-3", rows(page).first());
  const [first] = Papa.parse(String(await downloadBy(page, () => button(page, "Full Export").click())), {
    header: true,
  }).data;
  expect(first).toMatchObject({
    Status: "Lost",
    "Lost Reason": "Price",
    Source: "phone call",
    "Number to Dial": "(727) 555-0100",
    Notes: expect.stringContaining("Try again in June"),
  });
});

test("all that match are changed or deleted, and a later arrival is not", async ({ page, startSite }) => {
  const site = await startSite();
  await seedLeads(site.env, 500);
  const { contact, quote } = (await (await site.logIn())("GET", "/api/admin/summary")).body.leads;
  const chosen = 499 - contact.spam - quote.spam;
  await logIn(page, site, "/admin?tab=all");
  await page.getByLabel("Select all").check();
  await rows(page).first().getByRole("checkbox").uncheck();
  await expectSoundView(page, "desk-500", page.getByText(`${chosen} selected`));
  await site.sendContact({ name: "Just Arrived" });
  await button(page, "Set Status").click();
  await page.getByRole("dialog").getByLabel("Status", { exact: true }).selectOption("Lost");
  await page.getByRole("dialog").getByRole("button", { name: "Set Status" }).click();
  await expect(toast(page)).toContainText(`Changed ${chosen} leads.`);

  await page.getByRole("radio", { name: `Lost ${chosen}` }).click();
  await page.getByLabel("Select all").check();
  await expect(page.getByText(`${chosen} selected`)).toBeVisible();
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("tab", { name: "All Leads (2)" })).toBeVisible();
  await page.getByRole("radio", { name: "All 2" }).click();
  await openLead(page, "Just Arrived");
});

test("an unticked lead is spared, even if it moves further down the list meanwhile", async ({ page, startSite }) => {
  const site = await startSite();
  const admin = await site.logIn();
  const { body: urgent } = await site.sendContact({ name: "Old Urgent", urgent: true });
  for (let number = 0; number < 60; number++)
    await admin("POST", "/api/admin/leads", { name: `Caller ${number}`, phone: "727 555 0100" });
  await logIn(page, site, "/admin?tab=all");
  await page.getByLabel("Select all").check();
  await page.getByLabel("Select Old Urgent").uncheck();
  await admin("PATCH", `/api/admin/leads/${urgent.id}`, { status: "contacted" });
  await button(page, "Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(toast(page)).toContainText("Deleted 60 leads.");
  await expect(rows(page)).toHaveText([/Old Urgent/]);
});

test("Select all spares a row that no longer fits, and a lead that a colleague changes meanwhile", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const admin = await site.logIn();
  const callers = [];
  for (let number = 0; number < 60; number++)
    callers.push((await admin("POST", "/api/admin/leads", { name: `Caller ${number}`, phone: "727 555 0100" })).body);
  await logIn(page, site, "/admin?tab=all&status=new");
  await openLead(page, "Caller 59");
  await openedLead(page).getByRole("radio", { name: "Qualified" }).click();
  await page.getByLabel("Follow up on").fill("2031-01-15");
  await page.goBack();
  await expect(rows(page).first()).toContainText("Jan 15, 2031");

  await page.getByLabel("Select all").check();
  await button(page, "Delete").click();
  await expect(page.getByRole("heading", { name: "Delete 59 leads" })).toBeVisible();
  await admin("PATCH", `/api/admin/leads/${callers[0].id}`, { value: 100 });
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(toast(page)).toContainText("Deleted 58 leads. Left 1 lead that had changed since you loaded the list.");
});
