import sharp from "sharp";
import { expect, test } from "vitest";
import { siteWith } from "../../test/support/site-with";
import { shareImageInput } from "./inputs";
import { shareImage } from "./share-images";

const page = { path: "/about", title: "About Us", scene: "campus" };
const regions = {
  name: { left: 120, top: 50, width: 440, height: 80 },
  title: { left: 50, top: 140, width: 530, height: 370 },
  footnote: { left: 50, top: 530, width: 530, height: 45 },
  scene: { left: 600, top: 80, width: 590, height: 470 },
};

const draw = (meta, details = {}) => shareImage(shareImageInput(siteWith(details), meta));

async function pixels(meta, details = {}) {
  const bytes = await draw(meta, details);
  const cut = (region) => sharp(bytes).extract(region).greyscale().raw().toBuffer();
  return Promise.all(Object.values(regions).map(cut));
}

/** The regions that differ by more than a new palette would explain. */
function changed(before, after) {
  const differs = (a, b) => a.filter((shade, index) => Math.abs(shade - b[index]) > 60).length > 50;
  return Object.keys(regions).filter((_name, index) => differs(before[index], after[index]));
}

test("the picture is a 1200 by 630 palette PNG", async () => {
  expect(await sharp(await draw(page)).metadata()).toMatchObject({
    format: "png",
    width: 1200,
    height: 630,
    isPalette: true,
  });
});

test("the picture follows the page's title and scene, and a long title keeps to its place", async () => {
  const plain = await pixels(page);
  const title = "R&D <notes> from Łódź on a network that grew one building at a time, ".repeat(2);
  expect(changed(plain, await pixels({ ...page, title }))).toEqual(["title"]);
  expect(changed(plain, await pixels({ ...page, scene: "managed-it" }))).toEqual(["scene"]);
});

test("the picture follows the company's name and phone", async () => {
  const plain = await pixels(page);
  const renamed = await pixels(page, { name: "Another Firm", phone: "(305) 555-0199" });
  expect(changed(plain, renamed)).toEqual(["name", "footnote"]);
});
