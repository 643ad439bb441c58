import type { Cell } from "~/domain/leads/answers";

export interface SheetCell extends Cell {
  /** Cells with one key share a column, whatever their labels. */
  key?: string;
}

/** Columns in the order they were met, each under the first label that it had. */
export class Sheet {
  private readonly columns = new Map<string, string>();

  get headings(): string[] {
    return [...this.columns.values()];
  }

  /** A row lacks the columns that are met after it. */
  rowOf(cells: SheetCell[]): string[] {
    const values = new Map<string, string>();
    for (const { label, key = label, value } of cells) {
      if (!this.columns.has(key)) this.columns.set(key, label);
      values.set(key, value);
    }
    return [...this.columns.keys()].map((key) => values.get(key) ?? "");
  }

  padded(rows: string[][]): string[][] {
    return rows.map((row) => Array.from({ length: this.columns.size }, (_, at) => row[at] ?? ""));
  }
}
