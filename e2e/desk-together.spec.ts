import { button, logIn, openedLead, openLead, openTab, rows } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("a colleague's work is announced, and is never overwritten", async ({ page, startSite }) => {
  const site = await startSite();
  const { body: receipt } = await site.sendContact({ name: "Ada Buyer" });
  const path = `/api/admin/leads/${receipt.id}`;
  const { token } = (await (await site.logIn())("POST", "/api/admin/tokens", { name: "Sam", role: "sales" })).body;
  const sam = (method, body?) => site.call(method, path, body, { authorization: `Bearer ${token}` });
  await logIn(page, site);
  const lead = await openLead(page, "Ada Buyer");

  await sam("PATCH", { status: "won" });
  await site.sendContact({ name: "Bo Later" });
  await lead.getByRole("radio", { name: "Contacted" }).click();
  await expect(toast(page)).toContainText(/Sam.*: Changed the status from New to Won/);
  await expect(lead.getByRole("radio", { name: "Won" })).toBeChecked();

  await sam("PATCH", { value: 5000 });
  const news = button(page, "Show 1 new lead, 1 lead changed");
  await expectSoundView(page, "desk-news", news);
  await expect(page).toHaveTitle(/^\(2\) /);
  await expect(rows(page)).toHaveCount(1);
  await sam("DELETE");
  await news.click();
  await expect(rows(page)).toContainText(["Bo Later"]);
  await expect(lead).toContainText("This lead is not here.");
  await expect(page).not.toHaveTitle(/^\(/);
  await expect(page.getByText("Refresh Failed")).toHaveCount(0);
});

test("a note outlives a lost reply once, and its mention of an erased address is found and removed", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await site.sendContact({ name: "Ana Gone", email: "ana@example.org" });
  await site.sendQuote({ contactName: "Cy Stays" });
  await logIn(page, site);
  await openTab(page, "Pentest Quotes");
  await openLead(page, "Cy Stays");
  const notes = openedLead(page).getByRole("region", { name: "Notes" }).getByRole("listitem");

  await page.route("**/notes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("New note").fill("Sent by ana@example.org");
  await button(page, "Add Note").click();
  await expect(toast(page)).toContainText("Note Not Confirmed");
  await page.reload();
  await button(page, "Add Note").click();
  await expect(page.getByLabel("New note")).toHaveValue("");
  await expect(notes).toHaveCount(1);

  await button(page, "Erase an Address").click();
  await page.getByLabel("Email address").fill("ana@example.org");
  await button(page, "Erase Everything").click();
  await expect(toast(page)).toContainText("A search for it still finds 1 lead");
  await openTab(page, "Contact Forms (0)");
  await expect(page.getByRole("searchbox")).toHaveValue("<ana@example.org>");
  await openTab(page, "Pentest Quotes (1)");
  await openLead(page, "Cy Stays");
  await button(page, "Edit note").click();
  await page.keyboard.press("Escape");
  await button(page, "Edit note").click();
  await page.getByRole("textbox", { name: "Note", exact: true }).fill("Sent by a client");
  await expectSoundView(page, "edit-note", button(page, "Save Note"));
  await button(page, "Save Note").click();
  await expect(notes).toContainText(["Sent by a client"]);
  await button(page, "Delete note").click();
  await button(page, "Delete Note").click();
  await expect(notes).toHaveCount(0);
});

test("nothing unseen is changed or deleted, in the loaded rows or past them", async ({ page, startSite }) => {
  const site = await startSite();
  const sam = await site.logIn();
  const paths = [];
  for (let number = 0; number < 54; number++) {
    const { body } = await sam("POST", "/api/admin/leads", { name: `Caller ${number}`, phone: "727 555 0100" });
    paths.push(`/api/admin/leads/${body.id}`);
  }
  const { body: note } = await sam("POST", `${paths[53]}/notes`, { text: "Left a message" });
  await sam("POST", `${paths[2]}/notes`, { text: "Wrong number" });
  const dialog = page.getByRole("dialog");
  const confirm = (name) => dialog.getByRole("button", { name }).click();
  await logIn(page, site, "/admin?tab=all");

  await openLead(page, "Caller 53");
  await button(page, "Delete note").click();
  await sam("PATCH", `${paths[53]}/notes/${note.id}`, { text: "They called back" });
  await confirm("Delete Note");
  await expect(dialog).toContainText("It now says: They called back");
  await expect(page.getByText("They called back", { exact: true })).toBeVisible();
  await confirm("Delete Note");
  await expect(dialog).toHaveCount(0);
  await page.getByRole("link", { name: "Back to the list" }).click();

  await page.getByLabel("Select all").check();
  await sam("PATCH", paths[0], { status: "won" });
  await button(page, "Set Status").click();
  await dialog.getByLabel("Status", { exact: true }).selectOption("Lost");
  await confirm("Set Status");
  await expect(toast(page)).toContainText("Changed 53 leads. Left 1 lead");
  expect((await sam("GET", paths[0])).body.status).toBe("won");

  await page.getByRole("radio", { name: "Lost 53" }).click();
  await expect(rows(page).first()).toContainText("Lost");
  await page.getByLabel("Select all").check();
  await expect(page.getByText("53 selected")).toBeVisible();
  for (const path of [paths[1], paths[52]]) await sam("POST", `${path}/notes`, { text: "Signing Monday" });
  await button(page, "Delete").click();
  await expectSoundView(page, "delete-many", dialog.getByText("Wrong number"));
  await confirm("Delete");
  await expect(toast(page)).toContainText("Deleted 51 leads. Left 2 leads");
  await expect(rows(page)).toContainText(["Caller 52", "Caller 1"]);

  for (let number = 0; number < 50; number++)
    await sam("POST", "/api/admin/leads", { name: "Later", phone: "555 0100" });
  await page.goto(`${site.origin}/admin?tab=all`);
  await expect(rows(page)).toHaveCount(50);
  await page.getByLabel("Select all").check();
  await fetch(`${site.origin}/api/admin/leads/import`, {
    method: "POST",
    headers: { cookie: sam.cookie, "content-type": "text/csv" },
    body: "Name,Email,Date\nOld Client,old@example.org,2020-01-31",
  });
  await button(page, "Delete").click();
  await expect(dialog).toContainText("Leads have joined this list");
});

test("a value or date is kept however its lead is left, and merges with a colleague's work", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const { body: receipt } = await site.sendContact({ name: "Ada Buyer" });
  await site.sendContact({ name: "Bo Other" });
  const colleague = await site.logIn();
  const sam = async (method, body?) => (await colleague(method, `/api/admin/leads/${receipt.id}`, body)).body;
  const value = page.getByLabel("One-time value");
  const open = () => page.goto(`${site.origin}/admin?tab=all`).then(() => openLead(page, "Ada Buyer"));
  await logIn(page, site);

  const exits = [
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
    () => openLead(page, "Bo Other"),
    () => page.reload(),
    () => page.goto(site.origin),
  ];
  for (const [index, leave] of exits.entries()) {
    const followUpOn = `2031-01-1${index}`;
    await open();
    await value.fill(`$${index + 1},000`);
    await sam("PATCH", { followUpOn: "2030-06-01" });
    await leave();
    await expect.poll(() => sam("GET")).toMatchObject({ value: (index + 1) * 1000, followUpOn: "2030-06-01" });
    await open();
    await page.getByLabel("Follow up on").fill(followUpOn);
    await leave();
    await expect.poll(() => sam("GET")).toMatchObject({ followUpOn });
  }

  await open();
  await value.fill("700");
  await sam("PATCH", { value: 900 });
  await page.keyboard.press("Escape");
  await expect(toast(page)).toContainText("Set the value to $900");
  await open();
  await expect(value).toHaveValue("700");
  await expectSoundView(page, "value-refused", page.getByText("Not saved yet. The lead has $900."));
  await value.press("Enter");
  await expect(value).toHaveValue("$700");

  await page.route("**/api/admin/leads/*", (route) =>
    route.request().method() === "PATCH" ? route.abort() : route.continue(),
  );
  await value.fill("800");
  await page.keyboard.press("Escape");
  await expect(toast(page)).toContainText("Lead Not Confirmed");
  await page.unrouteAll();
  await open();
  await expect(value).toHaveValue("$800");
  expect((await sam("GET")).timeline.filter(({ kind }) => kind === "value")).toHaveLength(8);
});

test("an erasure offers a lead with the same phone, and reaches a colleague's screen and tab", async ({
  page,
  context,
  startSite,
}) => {
  const site = await startSite();
  await site.sendContact({ name: "Ana Gone", email: "ana@example.org", phone: "727 555 0142" });
  await (await site.logIn())("POST", "/api/admin/leads", { name: "Ana Calling", phone: "(727) 555-0142" });
  await site.sendContact({ name: "Cy Stays", phone: "727 555 0199" });
  await logIn(page, site);
  const lead = await openLead(page, "Ana Gone");
  await lead.getByLabel("New note").fill("Ana wants a call");

  const other = await context.newPage();
  await other.goto(`${site.origin}/admin`);
  await button(other, "Erase an Address").click();
  await other.getByLabel("Email address").fill("ana@example.org");
  await button(other, "Erase Everything").click();
  await other.getByRole("dialog").getByLabel("Ana Calling").check();
  await expectSoundView(other, "erase-related", other.getByText("Nothing is erased yet."));
  await button(other, "Erase Everything").click();
  await expect(toast(other)).toContainText("Removed 2 leads");

  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(lead).toContainText("This lead is not here.");
  await expect(rows(page)).toContainText(["Cy Stays"]);
  await expect(page.locator("body")).not.toContainText("Ana ");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Ana");
});

test("a proposal waits for the value that was typed, cents and all", async ({ page, startSite }) => {
  const site = await startSite();
  await site.sendQuote();
  await logIn(page, site, "/admin?tab=quote");
  const value = (await openLead(page, "Sam Lee")).getByLabel("One-time value");
  await value.fill("about 20");
  await button(page, "Draft Proposal").click();
  await expect(toast(page)).toContainText("“about 20” is not saved");
  await value.fill("21,750.50");
  await Promise.all([page.waitForEvent("download"), button(page, "Draft Proposal").click()]);
  await expect(value).toHaveValue("$21,750.50");
});
