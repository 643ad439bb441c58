import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import sharp, { type Metadata } from "sharp";
import { limits } from "~/domain/limits";
import { numeral } from "~/domain/wording";
import { pictureWidths } from "~/site/pictures";
import { svgProblem } from "./svg-problem";

const largest = { width: 2000, height: 3000 };
const formats = ["jpeg", "png", "webp", "gif", "svg"];

export interface PreparedPicture {
  /** Of the file as it was uploaded. */
  hash: string;
  width: number;
  height: number;
  transparent: boolean;
  /** It was an animation, of which this is the first frame. */
  stilled: boolean;
  /** WebP. The one without a width is the whole picture. */
  files: { width?: number; data: Buffer }[];
}

// Each picture is read once, so the cache would only hold memory.
sharp.cache(false);

function unreadable(file: Buffer): { refusal: string } {
  // The first box lists every brand that the file answers to. AVIF shares the general ones.
  const brands = /^ftyp.*/s.exec(file.toString("latin1", 4, 48))?.[0] ?? "";
  const isHeic = /he[iv][cxms]|m[is]f[12]/.test(brands) && !/avi[fs]/.test(brands);
  return {
    refusal: isHeic
      ? "This is a HEIC photo, which browsers cannot show. Export it as JPEG and upload that. On an iPhone, Settings > Camera > Formats > Most Compatible takes JPEG photos."
      : "This file is damaged or is not a picture we can read. Save it again as JPEG, PNG, WebP, GIF, AVIF or SVG, and upload that.",
  };
}

/** Some kinds are decoded whole, not in strips: 60 megapixels of AVIF take over a gigabyte. */
function mostMegapixels({ format, isProgressive, chromaSubsampling }: Metadata): number {
  if (format === "heif") return limits.avifMegapixels;
  const isCostly = format === "gif" || format === "webp" || (isProgressive && chromaSubsampling !== "4:2:0");
  return isCostly ? limits.costlyPictureMegapixels : limits.pictureMegapixels;
}

async function convert(file: Buffer, { format, pages = 1 }: Metadata): Promise<PreparedPicture> {
  // Phones write JPEGs that draw a warning and are sound. Raw pixels carry no metadata.
  const { data, info } = await sharp(file, { autoOrient: true, failOn: "error", limitInputPixels: false })
    .resize({ ...largest, fit: "inside", withoutEnlargement: format !== "svg" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const transparent = channels === 4 && data.some((value, index) => index % 4 === 3 && value < 255);
  // Logos have sharp edges, which show what a photo hides.
  const webp = transparent ? { quality: 90, smartSubsample: true } : { quality: 76 };
  const files: PreparedPicture["files"] = [];
  for (const step of [undefined, ...pictureWidths.filter((step) => step < width)])
    files.push({
      width: step,
      data: await sharp(data, { raw: { width, height, channels } }).resize(step).webp(webp).toBuffer(),
    });
  // sharp counts no frames in a PNG, which announces them before its pixels.
  const stilled = format === "png" ? file.subarray(0, file.indexOf("IDAT")).includes("acTL") : pages > 1;
  return { hash: createHash("sha256").update(file).digest("hex"), width, height, transparent, stilled, files };
}

/** An upload as upright pixels and nothing else: no location, no script. Of an animation, the first frame. */
export async function preparePicture({ path }: { path: string }): Promise<PreparedPicture | { refusal: string }> {
  // Read from memory, an SVG has no address from which to refer to other files.
  const file = await readFile(path);
  try {
    const metadata = await sharp(file, { limitInputPixels: false }).metadata();
    if (!formats.includes(metadata.format) && metadata.compression !== "av1") return unreadable(file);
    const refusal = metadata.format === "svg" && svgProblem(file.toString());
    if (refusal) return { refusal };
    // Even a picture that is read in strips is held some hundreds of whole rows at a time.
    const side = Math.max(metadata.width, metadata.height);
    if (side > limits.pictureSide)
      return {
        refusal: `This picture is ${numeral(side)} pixels long, and the most is ${numeral(limits.pictureSide)}. Export it at a smaller size and upload that.`,
      };
    const megapixels = (metadata.width * metadata.height) / 1e6;
    const most = mostMegapixels(metadata);
    if (megapixels > most)
      return {
        refusal: `This picture has ${Math.ceil(megapixels)} megapixels, and the most for its kind of file is ${most}. Export it at a smaller size and upload that.`,
      };
    return await convert(file, metadata);
  } catch {
    return unreadable(file);
  }
}
