import { leadDeskPath } from "~/site/paths";
import { adminPassword, quoteFields } from "../test/support/client";
import { button, enterPassword, logIn, openedLead } from "./support/desk";
import { holdRequests } from "./support/form-checks";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";

/** Presses a button just after the session has ended, ahead of the regular check that would lock the panel. */
async function pressOnceExpired(page, name: string) {
  const release = await holdRequests(page, "**/api/admin/me");
  await page.context().clearCookies();
  await button(page, name).click();
  release();
}

test("a wrong password is refused and cleared; the right one lasts until Logout", async ({ page }) => {
  await page.goto("/admin");
  await expect(button(page, "Log In")).toBeDisabled();
  await page.getByLabel("Password").fill("not the password");
  await button(page, "Log In").click();
  await expect(page.getByRole("alert")).toHaveText("Incorrect password. Please try again.");
  await expect(page.getByLabel("Password")).toHaveValue("");
  await expect(page.getByLabel("Password")).toBeFocused();

  await enterPassword(page);
  await page.reload();
  await button(page, "Logout").click();
  await expect(page.getByText("Log in to read and answer")).toBeVisible();
  expect((await page.request.get("/api/admin/summary")).status()).toBe(401);
});

test("a password typed before the scripts arrive is kept, and stays out of the URL", async ({ page, site }) => {
  const release = await holdRequests(page, "**/*.js");
  await page.goto("/admin", { waitUntil: "commit" });
  await page.getByLabel("Password").fill(adminPassword);
  await page.keyboard.press("Enter");
  release();
  await button(page, "Log In").click();
  await expect(page.getByRole("tablist")).toBeVisible();
  expect(page.url()).toBe(`${site.origin}/admin`);
});

test("a mailed link opens after login, and a note outlives a failure and an expired session", async ({
  page,
  site,
  context,
}) => {
  const { body: receipt } = await site.sendQuote();
  await logIn(page, site, leadDeskPath(receipt.id));
  await expect(openedLead(page).getByRole("heading", { name: quoteFields.contactName })).toBeVisible();
  await expect(page.getByRole("tab", { selected: true })).toContainText("Pentest Quotes");
  const [place, note] = [page.url(), page.getByLabel("New note")];

  await note.fill("Call back on Monday");
  await context.setOffline(true);
  await button(page, "Add Note").click();
  await expect(toast(page)).toContainText("Note Not Confirmed");
  await context.setOffline(false);

  await pressOnceExpired(page, "Add Note");
  await expect(page.getByText("Your session has ended.")).toBeVisible();
  await expect(page.getByText(quoteFields.contactEmail)).toHaveCount(0);
  expect(page.url()).toBe(place);

  await enterPassword(page);
  await expect(note).toHaveValue("Call back on Monday");
  await button(page, "Add Note").click();
  await expect(openedLead(page).getByRole("listitem").filter({ hasText: "Call back on Monday" })).toHaveCount(1);
  await expect(note).toHaveValue("");
});

test("a link to a lead that is gone says so", async ({ page, site }) => {
  await logIn(page, site, leadDeskPath(crypto.randomUUID()));
  await expect(openedLead(page)).toContainText("This lead is not here.");
});

test("a right password whose cookie the browser drops is explained", async ({ page, context }) => {
  await page.goto("/admin");
  await page.route("**/api/admin/login", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    const status = (await route.fetch()).status();
    await context.clearCookies();
    await route.fulfill({ status });
  });
  await page.getByLabel("Password").fill(adminPassword);
  await button(page, "Log In").click();
  await expect(page.getByRole("alert")).toContainText("this browser did not keep the session cookie");
});

test("after ten wrong passwords, the gate says how long to wait", async ({ page }) => {
  const guess = () => page.request.post("/api/admin/login", { data: { password: "a guess" } });
  await page.goto("/admin");
  await Promise.all(Array.from({ length: 10 }, guess));
  await page.getByLabel("Password").fill(adminPassword);
  await button(page, "Log In").click();
  await expect(page.getByRole("alert")).toHaveText(
    "There have been too many wrong passwords, so please try again in 15 minutes.",
  );
});

test("Logout forgets an unsent note, even once the session has expired", async ({ page, site }) => {
  await logIn(page, site, leadDeskPath((await site.sendContact()).body.id));
  await page.getByLabel("New note").fill("Not for the next person");
  await pressOnceExpired(page, "Logout");
  await expect(page.getByText("Log in to read and answer")).toBeVisible();
  await enterPassword(page);
  await expect(page.getByLabel("New note")).toHaveValue("");
});

test("the gate shows as soon as it is needed, and never to staff who reload the desk", async ({ page, context }) => {
  // With animations frozen, nothing can appear merely because time has passed.
  await (await context.newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  const isSeen = (selector: string) => () =>
    page.locator(selector).evaluate((element) => element.checkVisibility({ opacityProperty: true }));
  await page.goto("/admin");
  await expect.poll(isSeen("#password")).toBe(true);
  await enterPassword(page);

  const release = await holdRequests(page, "**/api/admin/me");
  await page.reload();
  expect(await isSeen("#password")()).toBe(false);
  release();
  await expect.poll(isSeen("[data-desk]")).toBe(true);
});

test("with scripts off, the gate still appears and says what it needs", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site.origin}/admin`);
  await expect(page.locator("div:has(> [data-island])")).toHaveCSS("opacity", "1");
  await expect(page.locator("noscript p")).toBeVisible();
  await page.close();
});

test("a login that lapses in mid-sentence takes no typing, and gives back the open dialog", async ({
  page,
  site,
  context,
}) => {
  await logIn(page, site);
  await button(page, "Add a Lead").click();
  const name = page.getByRole("dialog").getByLabel("Name", { exact: true });
  await name.pressSequentially("Half a");
  await context.clearCookies();
  let refused = false;
  void page.waitForResponse((response) => response.status() === 401).then(() => (refused = true));
  while (!refused) for (const key of ["x", "Backspace"]) await page.keyboard.press(key, { delay: 50 });
  await page.keyboard.type(" sentence");
  await expect(page.getByText("Your session has ended.")).toBeVisible();
  await expect(page.locator("dialog[open], [data-desk]")).toHaveCount(0);
  await page.keyboard.type("and more\n");
  await expect(page.getByLabel("Password")).toHaveValue("");

  await page.getByLabel("Password").fill(adminPassword);
  await button(page, "Log In").click();
  await expect(name).toHaveValue("Half a sentence");
  await expect(name).toBeFocused();
  await expect(page.locator("dialog:modal")).toBeVisible();
});

test("a pasted table of redirects outlives another redirect, a login and a reload", async ({ page, startSite }) => {
  const site = await startSite();
  await page.request.get(`${site.origin}/about-us/`, { headers: { accept: "text/html" } });
  await logIn(page, site);
  await page.getByRole("link", { name: "Website", exact: true }).click();
  await page.getByRole("radio", { name: "Redirects" }).click();
  const table = page.getByLabel("Old address");
  await table.fill("/old\t/blog");
  await button(page, "Redirect /about-us/").click();
  await button(page, "Save Redirect").click();
  await expect(toast(page)).toContainText("1 redirect in force");

  await pressOnceExpired(page, "Save Redirects");
  await page.getByLabel("Password").fill(adminPassword);
  await button(page, "Log In").click();
  await expect(table).toHaveValue("/old\t/blog");
  await page.reload();
  await button(page, "Save Redirects").click();
  await expect(table).toHaveValue("/about-us/  /about\n/old  /blog");

  const buffer = Buffer.from("source,target,code\n/team/,/nowhere,301\n/tag/*,/blog,301\n/gone/,,410\n");
  await page.getByLabel("add a CSV file").setInputFiles({ name: "redirects.csv", mimeType: "text/csv", buffer });
  await expect(table).toHaveValue(/^\/about-us\/.*\/gone\//s);
  await button(page, "Save Redirects").click();
  await expect(page.getByRole("alert").filter({ hasText: "/team/" })).toContainText('"/gone/" needs two web addresses');
});
