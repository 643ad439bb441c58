import sharp from "sharp";
import { uploadPicture } from "../test/support/pictures";
import { everySection, randomPages } from "../test/support/sections";
import { expectAccessible } from "./support/axe";
import { clippedText } from "./support/legibility";
import { expect, test } from "./support/test";

const seed = Number(process.env.SEED ?? 20);

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every kind of section, in a seeded order and layout, passes axe and fits at 320 and 1440 px", async ({
  page,
  startSite,
}) => {
  test.slow();
  const site = await startSite();
  const admin = await site.logIn();
  const photo = sharp({ create: { width: 120, height: 80, channels: 3, background: "teal" } }).jpeg();
  const picture = await uploadPicture(site, admin, await photo.toBuffer());
  const documents = [];
  for (const { id } of (await admin("GET", "/api/admin/content")).body)
    if (/^(page|service)\./.test(id)) documents.push((await admin("GET", `/api/admin/content/${id}`)).body.data);
  const ofEachKind = new Map(everySection(documents, picture.id).map((section) => [section.type, section]));

  for (const data of randomPages([...ofEachKind.values()], seed, 16)) {
    const document = `/api/admin/content/custom.${data.address}`;
    await admin("PUT", document, { data });
    const published = await admin("POST", `${document}/publish`);
    expect(published.status, published.text).toBe(200);
    await page.goto(`${site.origin}/${data.address}`);
    for (const width of [320, 1440]) {
      await page.setViewportSize({ width, height: 900 });
      const where = `${data.sections.map(({ type }) => type)} at ${width} px`;
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
      expect.soft(await page.evaluate(clippedText), where).toEqual([]);
      await expectAccessible(page);
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${data.address}-${width}.png`, fullPage: true });
    }
  }
});
