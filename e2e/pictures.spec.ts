import sharp from "sharp";
import { samplePhoto } from "../test/support/pictures";
import { button, logIn } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("a photo takes a drawing's place, and the library says where it is used", async ({ page, startSite }) => {
  const site = await startSite();
  await logIn(page, site, "/admin");
  await page.goto(`${site.origin}/admin?section=website&doc=page.home&field=meta.scene`);
  const control = page.locator('[id="field-meta.scene"]');
  await control.click();
  await page
    .getByRole("group", { name: /choices$/ })
    .getByRole("button", { name: "Harbor" })
    .click();
  await expect(control).toContainText("Harbor");

  await control.locator("..").getByRole("button", { name: "Use a photo" }).click();
  await page
    .getByLabel("Picture file")
    .setInputFiles({ name: "rack.jpg", mimeType: "image/jpeg", buffer: await samplePhoto(900, 1200) });
  await page.getByRole("dialog").getByLabel("Description").fill("A tidy rack");
  await button(page, "Upload").click();
  const shown = page.frameLocator('iframe[title="Preview"]').getByRole("img", { name: "A tidy rack" });
  await expect(shown).toBeVisible();
  await expect(control).toContainText("A tidy rack");

  await page.goto(`${site.origin}/admin?section=website&view=pictures`);
  const card = page.getByRole("listitem").filter({ hasText: "A tidy rack" });
  await expect(card).toContainText("Used in:Home");
  await expectSoundView(page, "pictures", card);
});

test("the owner is told that an animation became a still, until they close the message", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const frame = (background) =>
    sharp({ create: { width: 40, height: 40, channels: 3, background } })
      .png()
      .toBuffer();
  const buffer = await sharp([await frame("red"), await frame("blue")], { join: { animated: true } })
    .gif()
    .toBuffer();
  await page.clock.install();
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&view=pictures`);
  await page.getByLabel("Picture file").setInputFiles({ name: "beacon.gif", mimeType: "image/gif", buffer });
  await page.getByLabel("Description").fill("A beacon");
  await button(page, "Upload").click();
  await expect(toast(page)).toContainText("This picture will not move");
  await page.clock.runFor(10_000);
  await toast(page).getByRole("button", { name: "Close" }).click();
  await expect(toast(page)).toBeHidden();
});
