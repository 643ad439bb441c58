import { button, logIn } from "./support/desk";
import { sendForm } from "./support/forms";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("an event form gains a conditional question, is tried, put on a page and sent", async ({ page, startSite }) => {
  const site = await startSite();
  const [fields, preview] = ["Fields", "Page"].map((name) => page.getByRole("region", { name, exact: true }));
  await logIn(page, site, "/admin");
  await page.getByRole("link", { name: "Website", exact: true }).click();
  await page.getByText("Forms", { exact: true }).click();
  await button(page, "New Form").click();
  await page.getByLabel("Name", { exact: true }).fill("Open Day");
  await page.getByLabel("Start from").selectOption("An event");
  await button(page, "Make Form").click();

  await fields.getByLabel("Add a question").selectOption("One choice");
  await expect(fields.getByLabel("Question", { exact: true })).toBeFocused();
  await fields.getByLabel("Question", { exact: true }).fill("Which session?");
  await fields.getByLabel("New choice").fill("Afternoon");
  await page.keyboard.press("Enter");
  // A choice that is typed and left is added too.
  await page.keyboard.type("Morning");
  await fields.getByLabel("Show only if").focus();
  await fields.getByLabel("Show only if").selectOption({ label: "How will you attend? – Online" });

  async function answer(form) {
    await form.getByLabel("Your name").fill("Pat Example");
    await form.getByLabel(/^Email/).fill("pat@example.com");
    await expect(form.getByText("Which session?")).toBeHidden();
    await form.getByLabel("Online").check();
    await form.getByLabel("Morning").check();
  }
  await answer(preview);
  await expectSoundView(page, "form-editor", button(page, "Publish"));
  await button(page, "Save My Place").click();
  await expect(toast(page).filter({ hasText: "Nothing was stored" })).toBeVisible();
  await button(page, "Publish").click();
  await expect(toast(page).filter({ hasText: "Visitors see it now." })).toBeVisible();

  await button(page, "Put on a Page").click();
  await page.getByRole("dialog").getByLabel("Page").selectOption("page.about");
  await page.getByRole("dialog").locator("[type=submit]").click();
  await button(page, "Open that page").click();
  await expect(page.getByRole("heading", { name: "About", level: 1 })).toBeVisible();
  await button(page, "Publish").click();
  await expect.poll(async () => (await site.call("GET", "/about")).text).toContain("Save My Place");

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${site.origin}/about`);
  await answer(page.locator("main form"));
  await sendForm(page);
  await expect(page.getByRole("heading", { name: "You are signed up" })).toBeVisible();

  await page.goto(`${site.origin}/admin`);
  await expect(page.getByRole("tab", { name: /^All Leads \(1\)/ })).toBeVisible();
});
