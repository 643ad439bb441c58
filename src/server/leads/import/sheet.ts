// What a CSV file and a workbook are both read as.
import { numeral } from "~/domain/wording";
import { Problem } from "../../http/problem";
import { mostColumns } from "./headings";

export const longestRow = 1_000_000;

export interface Row {
  /** Its number as a spreadsheet shows it. */
  row: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  /** Those that hold anything. Each call reads them from the file again, so they are never all held. */
  rows(): AsyncGenerator<Row>;
}

export const tooWide = (row: number): Problem =>
  new Problem(413, `Row ${numeral(row)} has more than ${mostColumns} columns.`);
