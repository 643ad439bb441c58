import { trapField } from "~/domain/forms/form";
import { adminPassword, staffAddress } from "../test/support/client";
import { freePort } from "../test/support/ports";
import { addSubscriber, button, logIn, openedLead, openLead, openTab, rows } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";

test("a lead is answered, noted and won, and its markup stays text", async ({ page, site }) => {
  const [name, markup] = ["<b>Bo</b> & Co", "<img src=x> <i>hello</i>"];
  const { body: receipt } = await site.sendContact({
    name,
    email: "bo+rfp@example.org",
    message: markup,
    source: { utm_campaign: "<u>spring</u>" },
  });
  await logIn(page, site);
  const lead = await openLead(page, name);
  await button(page, "Reply").click();
  await expect(lead.getByRole("link", { name: "Use my mail program" })).toHaveAttribute(
    "href",
    new RegExp(`^mailto:bo%2Brfp@example.org\\?subject=[^&]*${receipt.reference}`),
  );
  await button(page, "Cancel").click();
  await expect(lead.getByRole("link", { name: "Call" })).toHaveAttribute("href", "tel:+17275550199");
  await expect(lead.getByRole("region", { name: "Request" })).toContainText(markup);
  await expect(lead.getByRole("region", { name: "Source" })).toContainText("<u>spring</u>");

  await lead.getByLabel("New note").fill(markup);
  await button(page, "Add Note").click();
  await expect(lead.getByLabel("New note")).toHaveValue("");
  await lead.getByRole("radio", { name: "Won" }).click();
  await expect(rows(page).filter({ hasText: name })).toContainText("Won");

  await page.reload();
  await expect(lead.getByRole("radio", { name: "Won" })).toBeChecked();
  await expect(lead.getByRole("region", { name: "Notes" }).getByRole("listitem")).toContainText(markup);
  await expect(page.getByRole("tabpanel").locator("b, i, u, img")).toHaveCount(0);
});

test("suspected spam shows its reason, and one click restores and announces it", async ({ page, site }) => {
  const { body: receipt } = await site.sendContact({ name: "Ida Suspect", [trapField]: "filled" });
  const announced = () => site.smtp.to(staffAddress).some(({ text }) => text?.includes(receipt.reference));
  await logIn(page, site);
  const row = rows(page).filter({ hasText: "Ida Suspect" });
  await page.getByRole("radio", { name: /^Spam/ }).click();
  await expect(row).toContainText("Suspected spam. A field that people cannot see was filled in.");
  expect(announced()).toBe(false);

  await row.getByRole("button", { name: "Restore" }).click();
  await expect(toast(page)).toContainText("Lead Restored");
  await expect(row.getByText("New", { exact: true })).toBeVisible();
  await expect(row).not.toContainText("Suspected spam");
  await expect.poll(announced).toBe(true);
});

test("a lead, an address and a mere subscriber are each removed after a confirmation", async ({ page, startSite }) => {
  const site = await startSite();
  await site.sendContact({ name: "Only Once", email: "once@example.org" });
  await site.sendContact({ name: "Pat Twice" });
  await site.sendQuote({ contactEmail: "PAT@example.org" });
  await addSubscriber(site, "reader@example.org");
  await logIn(page, site);
  const dialog = page.getByRole("dialog");

  await openLead(page, "Only Once");
  await button(page, "Delete Lead").click();
  await button(page, "Cancel").click();
  await expect(rows(page)).toHaveCount(2);
  await button(page, "Delete Lead").click();
  await dialog.getByRole("button", { name: "Delete Lead" }).click();
  await expect(rows(page)).toHaveText([/Pat Twice/]);
  await expect(openedLead(page)).toHaveCount(0);

  await openLead(page, "Pat Twice");
  await button(page, "Erase This Address").click();
  await button(page, "Erase Everything").click();
  await expect(toast(page)).toContainText("Removed 2 leads and 0 subscriptions.");

  await button(page, "Erase an Address").click();
  await dialog.getByLabel("Email address").fill("reader");
  await button(page, "Erase Everything").click();
  await expect(dialog.getByRole("alert")).toContainText("valid email");
  await dialog.getByLabel("Email address").fill(" Reader@Example.org ");
  await button(page, "Erase Everything").click();
  await expect(toast(page)).toContainText("Removed 0 leads and 1 subscription.");
  await expect(page.getByRole("tab")).toContainText(["Contact Forms (0)", "Pentest Quotes (0)", "Subscribers (0)"]);
});

test("the email test and the outbox follow the mail server as it fails and recovers", async ({ page, startSite }) => {
  const site = await startSite();
  site.smtp.faults.refuseData = 554;
  await site.sendContact();
  const admin = await site.logIn();
  await expect.poll(async () => (await admin("GET", "/api/admin/summary")).body.undelivered).toBe(2);
  await logIn(page, site);
  await expect(rows(page)).toContainText("Undelivered");
  await expect(page.getByText("2 messages could not be delivered.")).toBeVisible();
  await page.getByRole("link", { name: "See why in the outbox" }).click();

  const badge = page.getByRole("region", { name: "Email Test" }).getByRole("status");
  const notification = page.getByRole("listitem").filter({ hasText: "Staff notification" });
  await expect(notification).toContainText(/Failed.*Refused by the test/);
  await expect(badge).toHaveText("Not Tested");
  await button(page, "Send Test Email").click();
  await expect(toast(page)).toContainText(/Email Test Failed.*Refused by the test/);
  await expect(badge).toHaveText("Error");

  await button(page, "Retry Staff notification").click();
  await expect(toast(page)).toContainText("Message Queued");
  site.smtp.faults = {};
  await button(page, "Send Test Email").click();
  await expect(toast(page)).toContainText("Test Email Sent");
  await openTab(page, "Contact Forms");
  await openTab(page, "System Diagnostics");
  await expect(badge).toHaveText("Working");
  await expect(async () => {
    await button(page, "Refresh").click();
    await expect(notification.getByText("Sent", { exact: true })).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test("without a mail server, mail is called saved, never sent, and can be read", async ({ page, startSite }) => {
  const site = await startSite({ SMTP_URL: "" });
  await site.sendContact();
  const admin = await site.logIn();
  await expect.poll(async () => (await admin("GET", "/api/admin/diagnostics")).body.outboxCounts.saved).toBe(2);
  await logIn(page, site);
  const delivery = (await openLead(page, "Pat Núñez")).getByRole("region", { name: "Delivery" });
  await expect(delivery.getByText("Saved on this server")).toHaveCount(2);
  await expect(delivery).not.toContainText(/sent/i);

  await openTab(page, "System Diagnostics");
  await page.getByRole("button", { name: `To ${staffAddress}` }).click();
  await expect(page.getByRole("dialog")).toContainText("We have three buildings and one firewall.");
  await page.keyboard.press("Escape");
  await button(page, "Send Test Email").click();
  await expect(toast(page)).toContainText(/Test Email Saved.*saved on this server/);
});

test("a lead kept while the captcha provider was down is marked Unverified", async ({ page, startSite }) => {
  const site = await startSite({
    CAPTCHA_PROVIDER: "turnstile",
    CAPTCHA_SITE_KEY: "site-key",
    CAPTCHA_SECRET: "secret",
    CAPTCHA_VERIFY_URL: `http://127.0.0.1:${await freePort()}/`,
  });
  await site.sendContact({ name: "Una Checked", captchaToken: "token" });
  await logIn(page, site);
  await expect(rows(page).getByText("Unverified", { exact: true })).toBeVisible();
  await expect(await openLead(page, "Una Checked")).toContainText("so this lead was kept unchecked.");
});

test("a lead from a mail can be read before the desk's script arrives, but only with a session", async ({
  page,
  site,
}) => {
  const { body: lead } = await site.sendContact({ message: "<i>hello</i>" });
  let deliver: () => void;
  const delivered = new Promise<void>((done) => {
    deliver = done;
  });
  await page.route("**/admin.island-*.js", (route) => delivered.then(() => route.continue()));
  const open = () => page.goto(`${site.origin}/admin?lead=${lead.id}`, { waitUntil: "commit" });

  const [refusal] = await Promise.all([page.waitForResponse(`**/api/admin/leads/${lead.id}`), open()]);
  expect(refusal.status()).toBe(401);
  await expect(page.getByRole("article")).toHaveCount(0);

  await page.request.post(`${site.origin}/api/admin/login`, { data: { password: adminPassword } });
  await open();
  await expect(page.getByRole("article")).toContainText(/Pat Núñez.*<i>hello<\/i>/);
  await expect(page.getByRole("article").getByRole("link")).toHaveAttribute("href", "tel:+17275550199");
  deliver();
  await expect(openedLead(page).getByRole("heading", { name: "Pat Núñez" })).toBeVisible();
  await expect(page.getByText("If the desk does not open")).toHaveCount(0);
});
