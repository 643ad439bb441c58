import type { Palette } from "~/site/palette";
import { logoPaths } from "~/web/frame/mark";

/** The logo's mark on a 32 by 32 grid, for a dark ground. */
export const logoMark = ({ white, signal }: Palette): string =>
  '<g fill="none" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">' +
  `<path d="${logoPaths.shield}" stroke="${white}"/><path d="${logoPaths.wave}" stroke="${signal}"/></g>`;

// In grid units. Phones and search results cut their own corners.
const shapes = { rounded: { margin: 2, radius: 7 }, square: { margin: 7, radius: 0 } };

export interface Tile {
  pixels: number;
  shape: keyof typeof shapes;
}

/** An SVG of a mark on a tile, which shows on light and dark tabs alike. */
export function logoTile(
  { pixels, shape }: Tile,
  palette: Palette,
  mark = logoMark(palette),
  ground = palette.ink,
): string {
  const { margin, radius } = shapes[shape];
  const side = 32 + 2 * margin;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 ${side} ${side}">` +
    `<rect width="${side}" height="${side}" rx="${radius}" fill="${ground}"/>` +
    `<g transform="translate(${margin} ${margin})">${mark}</g></svg>`
  );
}
