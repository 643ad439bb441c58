import { writeFile } from "node:fs/promises";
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

async function uploaded(file: Buffer | string) {
  const { folder, remove } = await freshStorage();
  onTestFinished(remove);
  const path = join(folder, "upload");
  await writeFile(path, file);
  return preparePicture({ path });
}

const svg = (inside: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 400 4">${inside}</svg>`;

test.each([
  ['<circle r="2" style="--ink:red;fill:var(--ink)"/>', "CSS variables"],
  ['<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Lobby</p></foreignObject>', "labels written in HTML"],
  ['<image width="4" height="4" xlink:href="plan.png"/>', "another file"],
  ["<style>@font-face{font-family:Own;src:url(own.woff)}</style><text>Lobby</text>", "font of its own"],
])("an SVG with %s is refused, with what to do", async (inside, cause) => {
  expect(await uploaded(svg(inside))).toEqual({ refusal: expect.stringMatching(`${cause}.*Export it as PNG`) });
});

test("an SVG is not refused for what draws nothing or is within it", async () => {
  const inside =
    '<!-- <image href="old.png"/> --><switch><foreignObject requiredExtensions="x"> <a/> </foreignObject><circle id="c" r="2"/></switch><use href="#c"/>';
  expect(await uploaded(svg(inside))).toMatchObject({ width: 2000, stilled: false });
});

test.each([
  ["heix", "mif1", "HEIC"],
  ["msf1", "hevc", "HEIC"],
  ["mif2", "heic", "HEIC"],
  ["mif1", "avif", "damaged"],
])("a file of the brands %s and %s is called %s", async (major, other, words) => {
  expect(await uploaded(`\0\0\0\x14ftyp${major}\0\0\0\0${other}`)).toEqual({ refusal: expect.stringContaining(words) });
});

test.each(["gif", "webp"] as const)("an animated %s is said to have become a still", async (format) => {
  const frame = (background) =>
    sharp({ create: { width: 8, height: 6, channels: 3, background } })
      .png()
      .toBuffer();
  const frames = sharp([await frame("red"), await frame("blue")], { join: { animated: true } });
  expect(await uploaded(await frames.toFormat(format).toBuffer())).toMatchObject({ height: 6, stilled: true });
});
