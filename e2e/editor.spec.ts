import type { Page } from "@playwright/test";
import { button, logIn } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

const preview = (page: Page) => page.frameLocator('iframe[title="Preview"]');
const headline = (page: Page) => page.locator('[id="field-hero.title"]');
const homeEditor = "/admin?section=website&doc=page.home";

test("a typo is fixed with a click, the typing and Publish, and is taken back from the history", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const home = async () => (await site.call("GET", "/")).text;
  await logIn(page, site);
  await page.getByRole("link", { name: "Website", exact: true }).click();
  await expectSoundView(page, "website", page.getByRole("heading", { name: "The Whole Site" }));
  await page.getByRole("region", { name: "Pages" }).getByRole("link", { name: /^Home/ }).click();

  await preview(page).getByRole("heading", { level: 1 }).click();
  await expect(headline(page)).toBeFocused();
  await page.keyboard.type(" Truly.");
  await expect(preview(page).getByRole("heading", { level: 1 })).toHaveText(/Truly\.$/);
  await expect(headline(page)).toBeFocused();
  await expectSoundView(page, "editor", page.getByText("Draft saved"));
  expect(await home()).not.toContain("Truly.");
  await button(page, "Publish").click();
  await expect(toast(page)).toContainText("Visitors see it now.");
  expect(await home()).toContain("Truly.");

  await page.getByLabel("Link", { exact: true }).waitFor({ state: "detached" });
  await preview(page).locator("main a.button").first().click();
  await page.getByLabel("Link", { exact: true }).selectOption("Another address...");
  await page.getByLabel("Link: address").fill("/nowhere");
  await button(page, "Publish").click();
  await expectSoundView(page, "editor-refused", page.getByText("This links to /nowhere, where there is nothing."));

  await page.route("**/history/*", (route) => route.abort());
  await button(page, "History").click();
  await expect(page.getByText("Error loading the changes")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Changes").click();
  await expectSoundView(page, "history", page.locator("ins", { hasText: "Truly." }));
  await button(page, "Go Back to This").last().click();
  await expect(preview(page).getByRole("heading", { level: 1 })).not.toContainText("Truly.");
  await button(page, "Publish").click();
  await expect.poll(home).not.toContain("Truly.");

  await preview(page).locator("header a.button").first().click();
  await expect(page.getByRole("heading", { name: "Menus and footer" })).toBeVisible();
  await page.getByRole("link", { name: "Back to Website" }).click();
  await page.getByRole("radio", { name: "Launch" }).click();
  await expectSoundView(page, "launch", page.getByRole("link", { name: /^Change ?: License number/ }));
  await page.getByRole("searchbox").fill("florida");
  await expectSoundView(page, "phrase", page.getByRole("heading", { name: /“florida” is in \d+ fields/ }));
  await site.call("GET", "/about-us/");
  await page.getByRole("radio", { name: "Redirects" }).click();
  await button(page, "Redirect /about-us/").click();
  await button(page, "Save Redirect").click();
  await expect(page.getByLabel("Old address")).toHaveValue("/about-us/  /about");
  await expectSoundView(page, "redirects", page.getByLabel("Old address"));
});

test("typing outlives a lost connection and a reload, and a colleague's words are not overwritten", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const colleague = await site.logIn();
  const path = "/api/admin/content/page.home";
  await logIn(page, site);
  await page.goto(site.origin + homeEditor);

  // The save arrives, and its answer does not.
  await page.route(
    `**${path}`,
    async (route) => (route.request().method() === "PUT" ? route.fetch().then(() => route.abort()) : route.continue()),
    { times: 2 },
  );
  await headline(page).fill("First words");
  await expect(page.getByText("The server cannot be reached.")).toBeVisible();
  await page.unrouteAll();
  await headline(page).fill("First words, and more");
  await expect(page.getByText("Draft saved")).toBeVisible();

  await page.route(`**${path}`, (route) => (route.request().method() === "PUT" ? route.abort() : route.continue()));
  await headline(page).fill("Mine");
  const { version, data } = (await colleague("GET", path)).body;
  await colleague("PUT", path, { version, data: { ...data, hero: { ...data.hero, title: "Theirs" } } });
  await page.reload();
  await page.unrouteAll();
  await expect(headline(page)).toHaveValue("Mine");
  await expectSoundView(page, "conflict", page.getByText("saved other words while you were writing"));
  await button(page, "Take Theirs").click();
  await expect(headline(page)).toHaveValue("Theirs");
  const [{ id }] = (await colleague("GET", `${path}/history`)).body;
  expect((await colleague("GET", `${path}/history/${id}`)).body.hero.title).toBe("Mine");
});

test("a picture opens its field, a removal is undone, and Publish asks before it calls off a schedule", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const admin = await site.logIn();
  await logIn(page, site);
  await page.goto(site.origin + homeEditor);
  await preview(page).locator("main img").first().click();
  await expect(button(page, "Use a photo")).toBeVisible();

  const buttons = preview(page).locator("main section").first().locator("a.button");
  await buttons.first().click();
  await button(page, "Remove entry 2 of Buttons").click();
  await page.locator('[id="field-hero.actions.0.label"]').fill("Typed since");
  await button(page, "Undo").click();
  await headline(page).fill("A January offer");
  await expect(preview(page).getByRole("heading", { level: 1 })).toHaveText("A January offer");
  await expect(buttons).toHaveCount(2);
  await expect(buttons.first()).toContainText("Typed since");

  await admin("POST", "/api/admin/content/page.home/publish", { at: "2999-01-01T09:00:00Z" });
  await page.reload();
  await button(page, "Publish").click();
  await expectSoundView(page, "publish-early", page.getByText("is called off"));
  await page.route("**/publish", (route) => route.fetch().then(() => route.abort()));
  await button(page, "Publish Now").click();
  await expect(toast(page)).toContainText("Publishing Not Confirmed");
  await expect(page.getByText("Published", { exact: true })).toBeVisible();
});

test("in a long article, a colleague's change leaves the cursor alone and a conflict is in sight", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const colleague = await site.logIn();
  const path = "/api/admin/content/article.long";
  const read = async () => (await colleague("GET", path)).body.data;
  const change = async (fields) => colleague("PUT", path, { data: { ...(await read()), ...fields } });
  const body = `${"A paragraph.\n\n".repeat(60)}The end`;
  await colleague("PUT", path, { data: { title: "Long", date: "2025-05-01", body } });
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&doc=article.long`);
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  await text.getByText("The end").click();
  await page.keyboard.press("End");

  await change({ title: "Longer" });
  await page.keyboard.type(" is");
  await expect(page.getByText("Also changed")).toBeInViewport();
  await page.keyboard.type(" near");
  await expect.poll(read).toMatchObject({ title: "Longer", body: `${body} is near` });

  await change({ body: `${body} is far` });
  await page.keyboard.type(" now");
  await expect(button(page, "Take Theirs")).toBeInViewport();
  await page.setViewportSize({ width: 390, height: 844 });
  await text.getByText("The end").click();
  await page.mouse.wheel(0, 400);
  await expect(button(page, "Take Theirs")).toBeInViewport();
  await button(page, "Take Theirs").click();
  await expect(text).toContainText("The end is far");
});

test("sections are moved, hidden, duplicated, removed, added and copied, by keyboard and from the preview", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const admin = await site.logIn();
  const ids = async (id = "page.home") =>
    (await admin("GET", `/api/admin/content/${id}`)).body.data.sections.map((section) => section.id);
  const shipped = await ids();
  const fields = page.getByRole("region", { name: "Fields" });
  const openRow = fields.locator("ol > li > div > div > button[aria-expanded=true]");
  const tool = (name: RegExp) => openRow.locator("../..").getByRole("button", { name }).first();
  await logIn(page, site);
  await page.goto(`${site.origin}${homeEditor}&field=%23story`);
  await expect(openRow).toBeFocused();
  await expect(preview(page).locator("#story")).toBeVisible();

  const place = shipped.indexOf("story");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByText(`is now section ${place} of ${shipped.length}.`)).toBeAttached();
  await expect(tool(/^Move up/)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(tool(/^Move down/)).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(openRow).toContainText("Hidden");
  await expect(preview(page).locator("#story")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(preview(page).locator("#story")).toBeVisible();
  await tool(/^Remove/).press("Enter");
  await expect(page.locator(`[id="field-sections.${place}"]`)).toBeFocused();
  await expect.poll(ids).not.toContain("story");
  await button(page, "Undo").press("Enter");
  await expect(openRow).toBeFocused();
  await expect.poll(ids).toEqual(shipped);

  const tools = page.getByRole("group", { name: "Section in the preview" });
  await preview(page).locator("#story").hover();
  await tools.getByRole("button", { name: /^Duplicate/ }).click();
  await expect.poll(async () => new Set(await ids()).size).toBe(shipped.length + 1);
  await expect(preview(page).locator(`#${(await ids())[place + 1]}`)).toBeVisible();
  await expectSoundView(page, "sections", tools);
  await tools.getByRole("button", { name: /^Add below/ }).click();
  await expect(page.frameLocator('iframe[title="Cards"]').getByText("What you get")).toBeAttached();
  await expectSoundView(page, "section-kinds", button(page, "Cards"));
  await page.getByRole("radio", { name: "Contact" }).click();
  await button(page, "Form").click();
  await expect(openRow).toBeFocused();
  await expect(preview(page).getByText("Tell us what you need")).toBeVisible();
  await expect(tool(/^Duplicate/)).toBeDisabled();

  await tool(/^Copy to/).click();
  await page.getByRole("dialog").getByLabel("Page").selectOption("page.quote");
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog")).toContainText("already has a form");
  await page.getByRole("dialog").getByLabel("Page").selectOption("page.about");
  await page.route("**/page.about", async (route) => {
    const response = await route.fetch();
    await (route.request().method() === "PUT" ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog")).toContainText("No answer came");
  await button(page, "Copy").click();
  await expect(toast(page)).toContainText("It is in the draft of About.");
  expect((await ids("page.about")).filter((id) => id.startsWith("form"))).toHaveLength(1);

  await button(page, "Add Section").click();
  await page.getByRole("radio", { name: "Contact" }).click();
  await expect(button(page, "Map")).toBeVisible();
  await expect(button(page, "Form")).toHaveCount(0);
  await page.getByRole("radio", { name: "Proof" }).click();
  await button(page, "People (starts empty)").click();
  await expect(openRow).toContainText("Empty");
  await expect(button(page, "Publish")).toBeInViewport();
  await button(page, "Publish").click();
  await expect.poll(async () => (await site.call("GET", "/")).text).toContain("Tell us what you need");
  expect((await ids()).slice(-2)).toEqual([expect.stringMatching(/^people/), shipped.at(-1)]);
  expect((await ids("page.about")).at(-2)).toMatch(/^form/);
});
