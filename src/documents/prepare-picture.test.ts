import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { freshStorage } from "../../test/support/databases";
import { preparePicture } from "./prepare-picture";

async function prepared(megapixels: number, format, options, size = {}) {
  const { folder, remove } = await freshStorage();
  onTestFinished(remove);
  const path = join(folder, "upload");
  await sharp({ create: { width: 5000, height: megapixels * 200, channels: 3, background: "teal", ...size } })
    .toFormat(format, options)
    .toFile(path);
  return preparePicture({ path });
}

test.each([
  [11, "avif", { effort: 0 }, 10],
  [26, "webp", { effort: 0 }, 25],
  [26, "png", { progressive: true, compressionLevel: 1 }, 25],
  [26, "jpeg", { progressive: true, chromaSubsampling: "4:4:4" }, 25],
])("%i megapixels of %s %j would be decoded whole, and are refused", async (megapixels, format, options, most) => {
  expect(await prepared(megapixels, format, options)).toEqual({
    refusal: expect.stringContaining(`has ${megapixels} megapixels, and the most for its kind of file is ${most}.`),
  });
});

test.each([
  ["jpeg", { progressive: true }],
  ["jpeg", { chromaSubsampling: "4:4:4" }],
  ["png", { compressionLevel: 1 }],
])("26 megapixels of %s %j are taken", async (format, options) => {
  expect(await prepared(26, format, options)).toMatchObject({ width: 2000, height: 2080 });
});

test("a side may be 30,000 pixels long, and no longer", async () => {
  expect(await prepared(0, "png", {}, { width: 30_000, height: 30 })).toMatchObject({ width: 2000, height: 2 });
  for (const size of [
    { width: 30_001, height: 30 },
    { width: 30, height: 30_001 },
  ])
    expect(await prepared(0, "png", {}, size)).toEqual({
      refusal: expect.stringContaining("is 30,001 pixels long, and the most is 30,000."),
    });
});
