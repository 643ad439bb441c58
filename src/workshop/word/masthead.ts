import { AlignmentType, ImageRun, Paragraph, type Table, TextRun, VerticalAlignTable } from "docx";
import sharp from "sharp";
import { logoSize, type Size } from "~/site/logo";
import { repaint } from "~/site/palette";
import { renderScene, sceneSize } from "~/web/art/render-scene";
import type { BrandInput, WordInput } from "../inputs";
import { logoImage } from "../logo-image";
import { logoMark } from "../logo-tile";
import { uploadImage } from "../upload-image";
import { grid, line, panel, text } from "./layout";

const logoBox = { width: 270, height: 44 };
const twipsPerPixel = 15;
const lockupWidth = 5400;

/** Sizes are in screen pixels. The picture holds three times as many, to stay sharp in print. */
async function picture(
  file: Buffer,
  description: string,
  { width, height }: Size,
  background: string,
): Promise<ImageRun> {
  const data = await sharp(file)
    .resize(width * 3, height * 3)
    .flatten({ background })
    .png()
    .toBuffer();
  return new ImageRun({
    type: "png",
    data,
    transformation: { width, height },
    altText: { name: description, description },
  });
}

/** The logo, with the name beside it unless it is part of the logo. */
async function lockup({ companyName, palette, logo }: BrandInput): Promise<Table> {
  const size = logo ? logoSize(logo, logoBox) : { width: 32, height: 32 };
  const file = logo
    ? await logoImage({ logo, box: logoBox, density: 3 })
    : Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="3 0 32 32">${logoMark(palette)}</svg>`);
  const mark = await picture(file, logo?.spellsName ? companyName : "Logo", size, palette.ink);
  const name = new TextRun({
    text: logo?.spellsName ? "" : companyName,
    bold: true,
    size: companyName.length > 24 ? 24 : 30,
    color: palette.white,
  });
  const markWidth = (size.width + (logo ? 10 : 4)) * twipsPerPixel;
  return grid(
    [markWidth, lockupWidth - markWidth],
    [mark, name].map((part) => ({
      children: [new Paragraph({ children: [part] })],
      margins: { left: 0, right: 0 },
      verticalAlign: VerticalAlignTable.CENTER,
    })),
    lockupWidth,
  );
}

async function illustration({ scene, palette }: WordInput): Promise<ImageRun> {
  const size = { width: sceneSize.width * 0.35, height: sceneSize.height * 0.35 };
  if (typeof scene !== "string")
    return picture(await uploadImage(scene, sceneSize, palette), scene.alt, size, palette.ink);
  const { svg, alt } = renderScene(scene);
  return picture(Buffer.from(repaint(svg, palette)), alt, size, palette.ink);
}

export async function masthead(input: WordInput, title: string, subtitle: string): Promise<Table> {
  const hue = input.palette;
  const scene = await illustration(input);
  const band = { borders: { bottom: line(hue.signal, 24) }, verticalAlign: VerticalAlignTable.CENTER };
  return grid(
    [56, 44],
    [
      panel(hue.ink, [await lockup(input), text("Title", title), text("Body", subtitle, hue.sky)], {
        ...band,
        margins: { top: 170, bottom: 170, left: 400, right: 0 },
      }),
      panel(hue.ink, [new Paragraph({ alignment: AlignmentType.CENTER, children: [scene] })], band),
    ],
  );
}
