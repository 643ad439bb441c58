import type { IStylesOptions } from "docx";
import type { Palette } from "~/site/palette";

/** US Letter. Word measures lengths in twentieths of a point, and type in half points. */
export const page = { width: 12_240, height: 15_840, margin: 792 };
export const textWidth: number = page.width - 2 * page.margin;

const paragraphStyles = (hue: Palette) =>
  [
    { id: "Body", run: { size: 19, color: hue.slate }, paragraph: { spacing: { line: 269 } } },
    { id: "Detail", run: { size: 18, color: hue.slate }, paragraph: { spacing: { line: 254 } } },
    {
      id: "Label",
      run: { size: 15, bold: true, allCaps: true, characterSpacing: 16, color: hue.link },
      paragraph: { spacing: { after: 40 } },
    },
    { id: "Figure", run: { size: 42, bold: true, color: hue.link }, paragraph: { spacing: { after: 40 } } },
    { id: "Gap", run: { size: 2 }, paragraph: { spacing: { line: 140, lineRule: "exact" } } },
  ] as const;

export type StyleName = ReturnType<typeof paragraphStyles>[number]["id"] | "Title" | "Heading1" | "Heading2";

/** Named styles, so that the document can be navigated and restyled in Word. Every copy of Word has Arial. */
export const styles = (hue: Palette): IStylesOptions => ({
  default: {
    document: { run: { font: "Arial", size: 18, color: hue.ink, language: { value: "en-US" } } },
    title: { run: { size: 50, bold: true, color: hue.white }, paragraph: { spacing: { before: 420, after: 120 } } },
    heading1: {
      run: { size: 26, bold: true, color: hue.ink },
      paragraph: { keepNext: true, outlineLevel: 0, spacing: { before: 300, after: 110 } },
    },
    heading2: {
      run: { size: 19, bold: true, color: hue.ink },
      paragraph: { outlineLevel: 1, spacing: { after: 40 } },
    },
  },
  paragraphStyles: paragraphStyles(hue).map((style) => ({ ...style, name: style.id })),
});
