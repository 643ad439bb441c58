import { readFile, writeFile } from "node:fs/promises";
import { offeredTimes } from "~/domain/meeting-times";
import { usualHours } from "~/site/office-hours";
import { eventsIn, samplePdf } from "../test/support/attachments";
import { staffAddress } from "../test/support/client";
import { addMember, staffPassword } from "../test/support/staff";
import { button, logIn, openLead, rows } from "./support/desk";
import { holdRequests } from "./support/form-checks";
import {
  field,
  fillContact,
  fillQuote,
  sendForm,
  shownReference,
  submitButton,
  tickCaptcha,
  wakeForm,
} from "./support/forms";
import { paths } from "./support/paths";
import { expect, shippedTest as test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 844 }, timezoneId: "America/Chicago" });

const unfold = (page, label) => page.locator("summary", { hasText: label }).click();
/** The server's clock cannot be set, so a test that sets the browser's supplies the times of that day. */
async function travelTo(page, now) {
  await page.clock.setFixedTime(now);
  const json = offeredTimes(usualHours, "America/New_York", Date.parse(now));
  await page.route("**/api/meeting-times", (route) => route.fulfill({ json }));
}
const pdf = { name: "rfp.pdf", mimeType: "application/pdf", buffer: samplePdf(300_000) };

test("a phone sends a file and three times, and staff confirm the one after the clocks change", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await travelTo(page, "2037-03-04T15:00:00Z");
  await page.goto(`${site.origin}/government`);
  await page.locator("main").getByRole("link", { name: "Schedule a Consultation" }).first().click();
  await expect(page).toHaveURL(site.origin + paths.contact);
  await expect(page.getByLabel("Time zone")).toBeInViewport();
  for (const [day, time] of [
    ["Fri, Mar 6", /^9:00/],
    ["Mon, Mar 9", /^9:00/],
    ["Mon, Mar 9", /^1:00/],
    ["Mon, Mar 9", /^2:00/],
  ]) {
    await page.getByLabel("Day", { exact: true }).selectOption(day);
    await page.getByRole("button", { name: time }).click();
  }
  await expectSoundView(page, "times", page.getByText("Remove one to mark another."));
  await unfold(page, "Add files");
  await page.getByLabel("Choose files").setInputFiles(pdf);
  await fillContact(page);

  await page.reload();
  await expect(page.getByRole("list", { name: "Times you have marked" })).toContainText(
    /March 9 at 9:00.AM Central Daylight Time/,
  );
  await expect(page.getByText("Please choose them again: rfp.pdf")).toBeVisible();
  await unfold(page, "Pick a time (3)");
  await page
    .getByLabel("Choose files")
    .setInputFiles([
      pdf,
      { ...pdf, name: "tool.exe" },
      { ...pdf, name: "plan.dwg", buffer: Buffer.from("MZ\0\0") },
      { ...pdf, name: "prices.xlsm" },
    ]);
  await page.getByLabel("Bid due date").fill("2037-04-01");
  await expectSoundView(page, "files", page.getByText("“tool.exe” was not added"));
  await tickCaptcha(page);
  await submitButton(page).click();
  await expect(page.locator("form").getByText("“plan.dwg” is a program")).toBeVisible();
  await page.getByRole("button", { name: "Remove plan.dwg" }).click();
  const release = await holdRequests(page, /\/api\/contact/);
  await submitButton(page).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await shownReference(page);
  await expect(page.getByText("nothing is booked yet")).toBeVisible();
  await expect(page.getByText("Files received: rfp.pdf, prices.xlsm")).toBeVisible();

  await logIn(page, site);
  const lead = await openLead(page, "Pat O'Neil");
  await expect(lead.getByLabel("Follow up on")).toHaveValue("2037-04-01");
  await expect(lead.getByRole("listitem").filter({ hasText: "Can hold macros" })).toContainText(["prices.xlsm"]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lead.getByRole("link", { name: "Download rfp.pdf" }).click(),
  ]);
  expect((await readFile(await download.path())).equals(pdf.buffer)).toBe(true);
  await lead
    .getByRole("listitem")
    .filter({ hasText: /March 9 at 10:00.AM Eastern/ })
    .getByRole("button", { name: "Confirm" })
    .click();
  await page.getByRole("button", { name: "Close", exact: true }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await expectSoundView(page, "meeting", button(page, "Cancel Meeting"));
  for (const address of ["pat@example.org", staffAddress])
    await expect
      .poll(() => eventsIn(site.smtp.to(address)))
      .toMatchObject([{ method: "REQUEST", start: "2037-03-09T14:00:00.000Z" }]);
});

test("an urgent quote request whose file finds no room is stored, says so, and stands first", async ({
  page,
  startSite,
}) => {
  const site = await startSite({ ATTACHMENT_QUOTA_MB: "0" });
  await page.goto(`${site.origin + paths.quote}?urgent=1`);
  await expect(page.getByLabel("This is an attack")).toBeChecked();
  await unfold(page, "Add files");
  await page.getByLabel("Choose files").setInputFiles(pdf);
  await fillQuote(page);
  await sendForm(page);
  await expect(page.getByText("had no room to store its files")).toBeVisible();
  await expect(page.getByText("It is marked urgent").getByRole("link")).toHaveAttribute("href", /^tel:/);

  await site.sendContact();
  await logIn(page, site);
  await page.getByRole("link", { name: "Show it" }).click();
  await expect(rows(page)).toContainText([/Ana Núñez.*Urgent/, /Pat Núñez/]);
  await expect(page.getByText("Room for visitors’ files ran short")).toBeVisible();
  await expectSoundView(page, "urgent", page.getByText("1 urgent lead is still New."));
  await expect(await openLead(page, "Ana Núñez")).toContainText("ask the sender for them: rfp.pdf");
});

test("an owner's booking page takes the place of the times", async ({ page, startSite }) => {
  const site = await startSite();
  const admin = await site.logIn();
  const { version, data } = (await admin("GET", "/api/admin/content/company")).body;
  await admin("PUT", "/api/admin/content/company", {
    version,
    data: { ...data, bookingPage: "https://example.com/book" },
  });
  await admin("POST", "/api/admin/content/company/publish");
  await page.goto(`${site.origin}/contact?times=1`);
  await expect(page.getByRole("link", { name: "Open our booking page" })).toHaveAttribute(
    "href",
    "https://example.com/book",
  );
});

test("an addition that would be lost or untrue is questioned before the form is sent", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("rfp.pdf");
  await writeFile(file, samplePdf(1000));
  await travelTo(page, "2037-03-04T15:00:00Z");
  await page.goto("/contact?urgent=1&times=1");
  await page.getByRole("button", { name: /^2:00/ }).click();
  await page.getByLabel("This is an attack").uncheck();
  await unfold(page, "Add files");
  await page.getByLabel("Choose files").setInputFiles(file);
  await page.getByLabel("Bid due date").fill("0027-01-15");
  await fillContact(page);
  await page.reload();
  await expect(page.getByLabel("This is an attack")).not.toBeChecked();
  await tickCaptcha(page);
  const sendAndSee = (words) =>
    submitButton(page)
      .click()
      .then(() => expect(toast(page)).toContainText(words));

  await page.clock.setFixedTime("2037-03-12T15:00:00Z");
  await sendAndSee("A time that you marked has passed.");
  await page.getByRole("button", { name: /^Remove .*March/ }).click();
  await sendAndSee("four-digit year");
  await page.getByLabel("Bid due date").fill("");
  await sendAndSee("The reload dropped your files: rfp.pdf");
  await page.getByLabel("Choose files").setInputFiles(file);
  await writeFile(file, samplePdf(2000));
  await sendAndSee("“rfp.pdf” has changed or moved");
  await page.getByRole("button", { name: /^Remove rfp/ }).click();
  await submitButton(page).click();
  await shownReference(page);
});

test("an urgent report needs a phone and a few words, and its tick reaches no later message", async ({ page }) => {
  const tick = page.getByLabel("This is an attack");
  await page.goto("/contact?urgent=1");
  await field(page, "message").fill("Hacked");
  await page.goto("/contact");
  await expect(field(page, "message")).toHaveValue("Hacked");
  await page.reload();
  await expect(tick).not.toBeChecked();

  await unfold(page, "Urgent");
  await tick.check();
  await page.reload();
  await tickCaptcha(page);
  await submitButton(page).click();
  await expect(page.locator(".field-error")).toHaveText(["Please give an email address or a whole phone number."]);
  await expectSoundView(page, "urgent-report", page.getByText("(or phone)"));
  await field(page, "phone").fill("727 555 0199");
  await expect(page.locator(".field-error")).toHaveCount(0);
  await submitButton(page).click();
  await expect(page.getByText("It is marked urgent").getByRole("link")).toHaveAttribute("href", "tel:+17275550142");
  await expectSoundView(page, "urgent-thanks", page.getByText("It is marked urgent"));
  await page.reload();
  await expect(tick).not.toBeChecked();
});

test("the folds outlast a dropped connection, and a time that is taken is named to the visitor and to staff", async ({
  page,
  context,
  startSite,
}) => {
  const site = await startSite();
  const sam = await addMember(site, await site.logIn(), "sales");
  await page.goto(site.origin + paths.contact);
  await wakeForm(page);
  await context.setOffline(true);
  await unfold(page, "Add files");
  await expect(page.getByText("Choose files")).toBeVisible();
  await unfold(page, "Pick a time");
  await expect(page.getByText("The times did not load.")).toBeVisible();
  await context.setOffline(false);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByLabel("Day", { exact: true }).selectOption({ index: 2 });
  await page.getByRole("button", { name: /^2:00/ }).click();

  const [, meetingAt] = (await field(page, "preferredTimes").inputValue()).split(" ");
  const { body: other } = await site.sendContact({ email: "other@example.org" });
  await sam("PATCH", `/api/admin/leads/${other.id}`, { meetingAt });
  await page.reload();
  await expectSoundView(page, "withdrawn-time", page.getByText(/We no longer offer .*2:00/));
  await page.getByRole("button", { name: /^Remove .*2:00/ }).click();
  await expect(page.getByText("We no longer offer")).toBeHidden();

  await site.sendContact({ name: "Lee Park", preferredTimes: [meetingAt] });
  await page.request.post(`${site.origin}/api/admin/login`, { data: { email: sam.email, password: staffPassword } });
  await page.goto(`${site.origin}/admin?section=account`);
  await page.getByLabel("Calendar address").fill(`${site.origin}/robots.txt`);
  await page.getByLabel("Video link").fill("meet.example.com/sam");
  await button(page, "Save").click();
  await expectSoundView(page, "calendar", page.getByText("That address gives no calendar."));

  await page.goto(`${site.origin}/admin`);
  await (await openLead(page, "Lee Park")).getByRole("button", { name: "Confirm" }).click();
  await expectSoundView(page, "clash", page.getByText(`A meeting with ${other.reference}`));
  await button(page, "Confirm Anyway").click();
  await expect(button(page, "Cancel Meeting")).toBeVisible();
  await button(page, "Delete Lead").click();
  await expectSoundView(page, "delete-meeting", page.getByLabel("First cancel the meeting"));
  await page.getByRole("dialog").getByRole("button", { name: "Delete Lead" }).click();
  await expect(page.getByText("Its meeting is canceled.").first()).toBeVisible();
  expect(eventsIn(site.smtp.to("pat@example.org")).at(-1)).toMatchObject({ method: "CANCEL", start: meetingAt });
});
