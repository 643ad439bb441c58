import { Document, Footer, Packer, PageNumber, Paragraph, Tab, type Table, TabStopType, TextRun } from "docx";
import type { WordInput } from "../inputs";
import { line } from "./layout";
import { masthead } from "./masthead";
import { page, styles, textWidth } from "./styles";

function footer({ companyName, contactDetails, palette: hue }: WordInput): Footer {
  const contact = contactDetails.map((detail) => `  ·  ${detail}`).join("");
  const paragraph = new Paragraph({
    border: { top: { ...line(hue.signal, 12), space: 6 } },
    tabStops: [{ type: TabStopType.RIGHT, position: textWidth }],
    children: [
      new TextRun({ text: companyName, bold: true, size: 16 }),
      new TextRun({ children: [contact, new Tab(), PageNumber.CURRENT], size: 16, color: hue.slate }),
    ],
  });
  return new Footer({ children: [paragraph] });
}

/** Sets blocks on the firm's letterhead. */
export async function wordFile(
  input: WordInput,
  { title, subtitle, description }: { title: string; subtitle: string; description?: string },
  blocks: (Paragraph | Table)[],
): Promise<Buffer> {
  const { companyName } = input;
  const { width, height, margin } = page;
  const document = new Document({
    title: `${companyName} ${title}`,
    creator: companyName,
    lastModifiedBy: companyName,
    description,
    styles: styles(input.palette),
    sections: [
      {
        properties: {
          page: {
            size: { width, height },
            margin: { top: margin, right: margin, bottom: margin, left: margin, footer: 560 },
          },
        },
        footers: { default: footer(input) },
        children: [await masthead(input, title, subtitle), ...blocks],
      },
    ],
  });
  return Packer.toBuffer(document);
}
