import type { ReactElement } from "react";
import satori from "satori";
import sharp from "sharp";
import { logoSize } from "~/site/logo";
import { repaint } from "~/site/palette";
import { shareImageSize } from "~/site/paths";
import { renderScene, sceneSize } from "~/web/art/render-scene";
import { fonts } from "./fonts";
import type { ShareImageInput } from "./inputs";
import { embedded, logoImage } from "./logo-image";
import { logoMark } from "./logo-tile";
import { uploadImage } from "./upload-image";

const { width, height } = shareImageSize;
const margin = 64;
const markSize = 52;
const logoBox = { width: 420, height: 68 };
const textWidth = 520;
const sceneWidth = 568;

/** Longer titles are set smaller, to fill about the same area. */
function titleSize(title: string): number {
  return Math.min(66, Math.round(410 / Math.sqrt(title.length)));
}

function Lettering({ companyName, title, footnote, palette, logo }: ShareImageInput): ReactElement {
  const indent = (logo ? logoSize(logo, logoBox).width : markSize) + 14;
  return (
    <div
      style={{
        display: "flex",
        flexDirection: "column",
        justifyContent: "space-between",
        boxSizing: "border-box",
        width,
        height,
        padding: margin,
        color: palette.white,
      }}
    >
      <div
        style={{
          display: "flex",
          alignItems: "center",
          marginLeft: indent,
          width: textWidth - indent,
          height: markSize,
          fontSize: Math.min(36, Math.round(160 / Math.sqrt(companyName.length))),
          lineHeight: 1.1,
          letterSpacing: -0.5,
          textWrap: "balance",
        }}
      >
        {logo?.spellsName ? "" : companyName}
      </div>
      <div
        style={{
          width: textWidth,
          fontSize: titleSize(title),
          lineHeight: 1.1,
          letterSpacing: "-0.03em",
          textWrap: "balance",
        }}
      >
        {title}
      </div>
      <div style={{ fontSize: 24, color: palette.sky }}>{footnote}</div>
    </div>
  );
}

async function emblem({ logo, palette }: ShareImageInput): Promise<string> {
  if (!logo)
    return `<g transform="translate(${margin - 4} ${margin}) scale(${markSize / 32})">${logoMark(palette)}</g>`;
  const size = logoSize(logo, logoBox);
  const png = await logoImage({ logo, box: logoBox, density: 1 });
  return `<g transform="translate(${margin} ${margin + Math.round((markSize - size.height) / 2)})">${embedded(png, size)}</g>`;
}

async function illustration({ scene, palette }: ShareImageInput): Promise<string> {
  const zoom = sceneWidth / sceneSize.width;
  const [left, top] = [width - sceneWidth - 24, (height - sceneSize.height * zoom) / 2];
  if (typeof scene === "string")
    return `<g transform="translate(${left} ${top}) scale(${zoom})">${repaint(renderScene(scene).svg, palette)}</g>`;
  const inset = scene.transparent ? margin : 0;
  const size = { width: sceneWidth - 2 * inset, height: height - 10 - 2 * inset };
  return `<g transform="translate(${width - sceneWidth + inset} ${inset})">${embedded(await uploadImage(scene, size, palette), size)}</g>`;
}

/** The picture that a link to a page shows: its title and scene under the company's logo. */
export async function shareImage(page: ShareImageInput): Promise<Buffer> {
  const { palette } = page;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`,
    // Flat grounds, because a gradient breaks into bands in a palette image.
    `<rect width="${width}" height="${height}" fill="${palette.ink}"/>`,
    `<rect y="${height - 10}" width="${width}" height="10" fill="${palette.signal}"/>`,
    await illustration(page),
    await emblem(page),
    await satori(<Lettering {...page} />, { width, height, fonts }),
    "</svg>",
  ];
  return sharp(Buffer.from(svg.join("")))
    .png({ palette: true, effort: 1, dither: typeof page.scene === "string" ? 0 : 1, compressionLevel: 6 })
    .toBuffer();
}
