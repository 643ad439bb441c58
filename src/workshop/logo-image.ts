import sharp from "sharp";
import { logoSize, type Size } from "~/site/logo";
import type { LogoInput } from "./inputs";

/** An uploaded logo as a PNG that fits a box, on its white panel if it has one, with `density` pixels to each of the box's. */
export async function logoImage({
  logo,
  box,
  density,
}: {
  logo: LogoInput;
  box: Size;
  density: number;
}): Promise<Buffer> {
  const size = logoSize(logo, box);
  const [width, height] = [size.width * density, size.height * density];
  const margin = logo.onWhite ? Math.floor(Math.min(width, height) / 8) : 0;
  const picture = await sharp(logo.file)
    .resize(width - 2 * margin, height - 2 * margin, { fit: "inside" })
    .png()
    .toBuffer();
  const panel = `<rect width="100%" height="100%" rx="${margin}" fill="${logo.onWhite ? "white" : "none"}"/>`;
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${panel}</svg>`),
  )
    .composite([{ input: picture }])
    .png()
    .toBuffer();
}

export function embedded(png: Buffer, { width, height }: Size): string {
  return `<image width="${width}" height="${height}" href="data:image/png;base64,${png.toString("base64")}"/>`;
}
