import { button, logIn } from "./support/desk";
import { fillContact, sendForm } from "./support/forms";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("a landing page is made, refused while it has blanks, published, and takes a lead", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const preview = page.frameLocator('iframe[title="Preview"]');
  await logIn(page, site);
  await page.getByRole("link", { name: "Website", exact: true }).click();
  await button(page, "New Page").click();
  await page.getByLabel("Title", { exact: true }).fill("Storm Check");
  await page.getByLabel("Start from").selectOption("landing");
  await expectSoundView(page, "new-page", button(page, "Make Page"));
  await button(page, "Make Page").click();
  await expect(preview.getByRole("heading", { level: 1 })).toContainText("Storm Check");
  await button(page, "Publish").click();
  await expect(page.getByText("This is empty.").first()).toBeVisible();
  await expect(page.locator("textarea[id^=field-]:focus")).toHaveValue("");
  await expect(page.locator("textarea[id^=field-]:focus")).toHaveAttribute("aria-invalid", "true");
  expect((await site.call("GET", "/storm-check")).status).toBe(404);

  const closed = page.getByRole("button", { name: /Needs attention/, expanded: false });
  while ((await closed.count()) > 0) await closed.first().click();
  for (const box of await page.locator("textarea[id^=field-]").all()) {
    if (!(await box.inputValue())) await box.fill("Sample words");
  }
  await expect(page.getByText("Needs attention")).toHaveCount(0);
  await button(page, "Publish").click();
  await expect(toast(page).filter({ hasText: "Visitors see it now." })).toBeVisible();
  expect((await site.call("GET", "/sitemap.xml")).text).toContain("/storm-check<");
  expect((await site.call("GET", "/share/storm-check.png")).status).toBe(200);

  await page.goto(`${site.origin}/storm-check`);
  await page.getByRole("link", { name: "Get in Touch" }).click();
  await fillContact(page);
  expect(await sendForm(page)).toMatch(/\w/);
});
