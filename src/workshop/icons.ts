import { createElement } from "react";
import satori from "satori";
import sharp from "sharp";
import { fonts } from "./fonts";
import type { BrandInput } from "./inputs";
import { embedded } from "./logo-image";
import { logoMark, logoTile, type Tile } from "./logo-tile";

/** An ICO file of one picture is a 22-byte header and a PNG. */
function asIco(png: Buffer, pixels: number): Buffer {
  const header = Buffer.alloc(22);
  header.writeUInt16LE(1, 2); // An icon, not a cursor.
  header.writeUInt16LE(1, 4); // The number of pictures.
  header.fill(pixels, 6, 8); // Width and height.
  header.writeUInt16LE(1, 10); // Color planes.
  header.writeUInt16LE(32, 12); // Bits per pixel.
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}

const grid = { width: 32, height: 32 };

/** A wide logo cannot be read in a tab or on a home screen, so there the name's first letter stands for it. */
async function markOf({ logo, palette, companyName }: BrandInput, pixels: number): Promise<string> {
  if (!logo) return logoMark(palette);
  if (logo.width <= 2 * logo.height || pixels >= 512)
    return embedded(await sharp(logo.file).resize(pixels, pixels, { fit: "inside" }).png().toBuffer(), grid);
  const color = logo.onWhite ? palette.link : palette.white;
  const style = { ...grid, display: "flex", alignItems: "center", justifyContent: "center", fontSize: 30, color };
  return satori(createElement("div", { style }, /[\p{L}\d]/u.exec(companyName)?.[0]), { ...grid, fonts });
}

export async function icon({
  format,
  pixels,
  shape,
  ...brand
}: Tile & BrandInput & { format: "png" | "ico" }): Promise<Buffer> {
  const { palette, logo } = brand;
  const tile = logoTile(
    { pixels, shape },
    palette,
    await markOf(brand, pixels),
    logo?.onWhite ? palette.white : palette.ink,
  );
  const png = await sharp(Buffer.from(tile)).png().toBuffer();
  return format === "ico" ? asIco(png, pixels) : png;
}
