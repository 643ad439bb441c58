import {
  BorderStyle,
  type IBorderOptions,
  type ITableCellOptions,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import type { Point } from "~/site/field-groups";
import type { Palette } from "~/site/palette";
import { type StyleName, textWidth } from "./styles";

type Cell = ITableCellOptions;

export function text(style: StyleName, words: string, color?: string): Paragraph {
  return new Paragraph({ style, children: [new TextRun({ text: words, color })] });
}

/** Word joins tables that touch, so a paragraph has to stand between them. */
export function gap(): Paragraph {
  return new Paragraph({ style: "Gap" });
}

export function line(color: string, size = 4): IBorderOptions {
  return { style: BorderStyle.SINGLE, color, size };
}

/** A padded cell on a colored ground. */
export function panel(fill: string, children: Cell["children"], options?: Partial<Cell>): Cell {
  return { children, shading: { fill }, margins: { top: 170, bottom: 170, left: 220, right: 200 }, ...options };
}

/** A cell under a hairline. */
export function ruled(color: string, children: Cell["children"]): Cell {
  return { children, borders: { top: line(color) }, margins: { top: 100, bottom: 110, left: 0, right: 240 } };
}

/** Deals cells into rows across the page. `shares` gives each column's part of the width. */
export function grid(shares: number[], cells: Cell[], width = textWidth): Table {
  const total = shares.reduce((sum, share) => sum + share);
  const columnWidths = shares.map((share) => Math.round((width * share) / total));
  const rows = Array.from({ length: Math.ceil(cells.length / shares.length) }, (_, row) =>
    cells
      .slice(row * shares.length, (row + 1) * shares.length)
      .map(
        (cell, column) => new TableCell({ ...cell, width: { size: columnWidths[column] ?? 0, type: WidthType.DXA } }),
      ),
  );
  return new Table({
    columnWidths,
    width: { size: width, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
    rows: rows.map((children) => new TableRow({ children, cantSplit: true })),
  });
}

export function point({ title, description }: Point): Paragraph[] {
  return [text("Heading2", title), text("Detail", description)];
}

export function ruledList(items: Point[], hue: Palette): Table {
  return grid(
    [1, 1],
    items.map((item) => ruled(hue.rule, point(item))),
  );
}
