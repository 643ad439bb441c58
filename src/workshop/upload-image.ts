import sharp from "sharp";
import type { Size } from "~/site/logo";
import type { Palette } from "~/site/palette";
import type { UploadInput } from "./inputs";

/** An upload as a PNG of exactly this size: a photo cropped to it, anything transparent whole on ink. */
export function uploadImage({ file, transparent }: UploadInput, size: Size, { ink }: Palette): Promise<Buffer> {
  return sharp(file)
    .resize({ ...size, fit: transparent ? "contain" : "cover", background: ink })
    .flatten({ background: ink })
    .png({ compressionLevel: 1 })
    .toBuffer();
}
