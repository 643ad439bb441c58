import sharp from "sharp";
import { expect, test } from "vitest";
import { siteWith } from "../../test/support/site-with";
import { icon } from "./icons";
import { brandInput } from "./inputs";

const brand = brandInput(siteWith({}));

test("a square icon is opaque, since phones show transparency as black", async () => {
  const png = sharp(await icon({ ...brand, format: "png", pixels: 180, shape: "square" }));
  expect((await png.stats()).isOpaque).toBe(true);
});

test("the header of an ICO file describes the picture that follows it", async () => {
  const ico = await icon({ ...brand, format: "ico", pixels: 48, shape: "rounded" });
  const picture = ico.subarray(ico.readUInt32LE(18));
  expect([...ico.subarray(0, 6)]).toEqual([0, 0, 1, 0, 1, 0]);
  expect(picture.length).toBe(ico.readUInt32LE(14));
  expect(await sharp(picture).metadata()).toMatchObject({ format: "png", width: ico[6], height: ico[7] });
});
