import { company } from "@content/company";
import { numeral } from "~/domain/wording";
import { leadDeskPath } from "~/site/paths";
import { contactFields } from "../test/support/client";
import { seedLeads } from "../test/support/seed";
import { addSubscriber, button, exportCsv, logIn, openedLead, openLead, openTab, rows } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";

test("an empty desk says so, exports nothing, and shows a new lead on Refresh", async ({ page, startSite }) => {
  const site = await startSite();
  await logIn(page, site);
  await expect(page.getByRole("tab")).toHaveText([
    "Contact Forms (0)",
    "Pentest Quotes (0)",
    "All Leads (0)",
    "Subscribers (0)",
    "System Diagnostics",
  ]);
  await expect(page.getByText("No contact submissions yet. Forms will appear here once submitted.")).toBeVisible();
  await button(page, "Export CSV").click();
  await expect(toast(page)).toHaveText("No DataNo submissions are available to export.");
  await expect(toast(page)).toHaveAttribute("data-variant", "destructive");
  await openTab(page, "Pentest Quotes");
  await expect(page.getByText("No pentest requests yet. Quote forms will appear here once submitted.")).toBeVisible();

  await site.sendQuote();
  await button(page, "Refresh").click();
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Pentest Quotes (1)");
  for (const text of ["Sam Lee", "Example Schools", "IT Director", "sam@example.net", "(813) 555-0123", "Education"])
    await expect(rows(page)).toContainText(text);
  await expect(rows(page)).toContainText("Medium (51-200 devices)External IPs0Internal IPs254");
  await expect(rows(page)).toContainText("NIST, Other (FERPA)Not during exams.");
});

test("a list that cannot load says why, and loads on a second try", async ({ page, site, context }) => {
  await site.sendQuote();
  await logIn(page, site);
  await context.setOffline(true);
  await openTab(page, "Pentest Quotes");
  await expect(page.getByText("Error loading submissions: Please try again later.")).toBeVisible();
  await context.setOffline(false);
  await button(page, "Try Again").click();
  await expect(rows(page).first()).toBeVisible();
});

test("tabs or a screen that cannot load say why, and a second try keeps an unsent note", async ({
  page,
  site,
  context,
}) => {
  await logIn(page, site, leadDeskPath((await site.sendContact()).body.id));
  await page.route("**/api/admin/summary", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Error loading submissions: Please try again later.")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Try Again").click();
  await page.getByLabel("New note").fill("Half a thought");

  await page.route("**/assets/results-*.js", (route) => route.fulfill({ status: 404 }));
  await page.getByRole("link", { name: "Results", exact: true }).click();
  await expect(page.getByText("Error loading Results: The connection dropped")).toBeVisible();
  await page.unrouteAll();
  await context.setOffline(true);
  await button(page, "Try Again").click();
  await expect(toast(page)).toContainText("No Connection");
  await context.setOffline(false);
  await button(page, "Try Again").click();
  await expect(page.getByRole("heading", { name: "Results", exact: true })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("New note")).toHaveValue("Half a thought");
});

test("search and filter narrow the list and the export, and survive Back and a reload", async ({ page, startSite }) => {
  const site = await startSite();
  await site.sendContact();
  await site.sendContact({ name: "Lee Other" });
  const { body: won } = await site.sendContact({ name: "Jo Núñez" });
  await (await site.logIn())("PATCH", `/api/admin/leads/${won.id}`, { status: "won" });
  await logIn(page, site);
  await expect(rows(page)).toHaveCount(3);

  await page.getByRole("searchbox").fill("NUNEZ");
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole("radio", { name: "Won 1" }).click();
  await expect(rows(page)).toHaveText([/Jo Núñez/]);
  expect((await exportCsv(page)).records).toHaveLength(2);

  await openLead(page, "Jo Núñez");
  await openTab(page, "Subscribers");
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(`lead=${won.id}`));
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("searchbox")).toHaveValue("NUNEZ");
  await expect(rows(page)).toHaveText([/Jo Núñez/]);
  await page.getByRole("searchbox").fill("%");
  await expect(page.getByText("No submissions match.")).toBeVisible();
});

test("a long list pages as it scrolls, and its export holds every page", async ({ page, startSite }) => {
  const site = await startSite();
  await seedLeads(site.env, 1800);
  const { body: summary } = await (await site.logIn())("GET", "/api/admin/summary");
  const listed = 1200 - summary.leads.contact.spam;
  await logIn(page, site);
  for (const shown of [50, 100]) {
    await expect(page.getByText(`Showing ${shown} of ${numeral(listed)} submissions`)).toBeVisible();
    await rows(page).last().scrollIntoViewIfNeeded();
  }
  await expect(rows(page)).toHaveCount(150);
  await rows(page).nth(80).getByRole("link").click();
  await expect(openedLead(page)).toContainText("Request");
  await expect(rows(page).nth(80)).toBeInViewport();

  const { records } = await exportCsv(page);
  expect(records).toHaveLength(listed + 1);
  expect(new Set(records.map(([, , email]) => email)).size).toBe(listed + 1);
  await expect(toast(page)).toHaveText(`Export CompleteExported ${numeral(listed)} submissions.`);
});

test("each export has its columns, the office's date, and cells that stay text", async ({ page, startSite }) => {
  const site = await startSite();
  const message = '=HYPERLINK("x"), then\na second line';
  const { body: receipt } = await site.sendContact({ message });
  await site.sendQuote();
  await addSubscriber(site, "reader@example.org");
  const now = new Date("2031-03-05T02:00:00Z");
  const office = (time: Date) => time.toLocaleString("sv-SE", { timeZone: company.timeZone }).slice(0, 16);
  const today = office(now).slice(0, 10);
  await page.clock.setFixedTime(now);
  await logIn(page, site);

  const contacts = await exportCsv(page);
  expect(contacts.name).toBe(`contact-submissions-${today}.csv`);
  expect(contacts.text).toMatch(/^\uFEFF"Date".*"Message"\r\n/);
  const { name, email, phone, organization } = contactFields;
  const date = office(new Date(receipt.createdAt));
  expect(contacts.records).toEqual([
    ["Date", "Name", "Email", "Phone", "Organization", "Services Interested", "Message"],
    [date, name, email, `'${phone}`, organization, "Managed IT Services, Others", `'${message}`],
  ]);

  await openTab(page, "Pentest Quotes");
  await expect(rows(page)).toContainText("Overdue");
  const quotes = await exportCsv(page);
  expect(quotes.name).toBe(`pentest-submissions-${today}.csv`);
  expect(quotes.records[0].join()).toBe(
    "Date,Company,Industry,Contact Name,Title,Email,Phone,Network Size,External IPs,Internal IPs,Compliance,Special Requirements",
  );
  expect(quotes.records[1].slice(7, 11)).toEqual(["Medium (51-200 devices)", "0", "254", "NIST, Other (FERPA)"]);

  await openTab(page, "Subscribers");
  expect((await exportCsv(page)).records).toEqual([
    ["Email", "Confirmed", "Unsubscribe Link"],
    ["reader@example.org", expect.stringMatching(/^\d{4}-/), expect.stringContaining("/newsletter/unsubscribe")],
  ]);
});
