import { Paragraph, Tab, type Table, TextRun } from "docx";
import { firstOf, type Section } from "~/sections/section";
import type { Fact, Point, SectionCopy } from "~/site/field-groups";
import type { Palette } from "~/site/palette";
import { plainWords } from "~/site/prose";
import type { StatementInput } from "../inputs";
import { gap, grid, line, panel, point, ruledList, text } from "../word/layout";
import { wordFile } from "../word/word-file";

type Block = Paragraph | Table;

/** Evaluators look for the customary section names, which the page shows above its headlines. */
function heading({ eyebrow, title }: SectionCopy, pageBreakBefore = false): Paragraph {
  return new Paragraph({ style: "Heading1", text: eyebrow ?? title, pageBreakBefore });
}

function factLine({ label, value }: Fact, hue: Palette): Paragraph {
  const labelWidth = 1700;
  return new Paragraph({
    style: "Detail",
    indent: { left: labelWidth, hanging: labelWidth },
    spacing: { before: 30, after: 30 },
    children: [
      new TextRun({ children: [label, new Tab()], color: hue.sky }),
      new TextRun({ text: value, bold: true, color: hue.white }),
    ],
  });
}

function overview({ intro }: SectionCopy, { purpose, palette: hue }: StatementInput): Block[] {
  const statements = purpose.flatMap(({ title, description }) => [
    text("Label", title),
    text("Body", description, hue.ink),
    gap(),
  ]);
  const opening = text("Body", plainWords(intro));
  if (purpose.length === 0) return [opening];
  const beside = {
    children: statements.slice(0, -1),
    borders: { left: line(hue.rule) },
    margins: { left: 220, right: 0 },
  };
  return [grid([1, 1], [{ children: [opening], margins: { left: 0, right: 360 } }, beside])];
}

/** What stands under a section's heading. Nothing, for a kind that has no form on paper. */
function bodyOf(section: Section, input: StatementInput): Block[] {
  const hue = input.palette;
  const gutter = line(hue.white, 48);
  if (section.type === "company-overview") return overview(section, input);
  if (section.type === "text") return [text("Body", plainWords([section.intro, section.body].join("\n")))];
  if (section.type === "past-work") {
    const clients = section.items.map((item, index) =>
      panel(hue.paper, [text("Label", item.sector), ...point(item)], {
        borders: { bottom: gutter, [index % 2 ? "left" : "right"]: gutter },
      }),
    );
    return [grid([1, 1], clients), text("Detail", plainWords(section.intro))];
  }
  const items = ("items" in section ? section.items : []).filter((item) => "description" in item) as Point[];
  if (items.length === 0) return [];
  if (!items.some(({ stat }) => stat)) return [ruledList(items, hue)];
  const figures = items.map(({ stat = "", ...item }) => panel(hue.paper, [text("Figure", stat), ...point(item)]));
  return [grid([1, 1, 1, 1], figures)];
}

/** The capability page as a Word document: the overview and its points, and the rest from the second page on. */
export function capabilityStatement(input: StatementInput): Promise<Buffer> {
  const { page, companyFacts, palette: hue } = input;
  const parts = page.sections.flatMap((section) => {
    const body = bodyOf(section, input);
    return "title" in section && body.length > 0 ? { section, body } : [];
  });
  const first = parts.filter(({ section }) => ["company-overview", "points"].includes(section.type));
  const rest = parts.filter((part) => !first.includes(part));
  const dataTitle = firstOf(page.sections, "company-overview")?.dataTitle;
  const facts = panel(
    hue.ink,
    companyFacts.map((fact) => factLine(fact, hue)),
  );
  return wordFile(input, { ...page.meta, subtitle: page.hero.title }, [
    ...[...first, ...rest].flatMap((part) => [
      heading(part.section, first.length > 0 && part === rest[0]),
      ...part.body,
    ]),
    ...(dataTitle ? [heading({ title: dataTitle }), grid([1], [facts])] : []),
    gap(),
  ]);
}
