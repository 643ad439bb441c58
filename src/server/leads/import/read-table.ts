import { limits } from "~/domain/limits";
import { numeral } from "~/domain/wording";
import { Problem } from "../../http/problem";
import { fieldOfHeading, headerAmong, isData, rowsAboveHeader } from "./headings";
import { rowsOf } from "./rows-of";
import type { Row, Sheet } from "./sheet";
import { sheetsOfWorkbook } from "./workbook";

/** Small enough that a page or a form waits only a moment behind one batch. */
const batchLimits = { rows: 100, characters: 200_000 };

interface Table {
  headings: string[];
  /** The names of a workbook's other sheets that hold anything. */
  unreadSheets: string[];
  /** The rows below the header. Each call reads them from the file again, so they are never all held. */
  batches(): AsyncGenerator<Row[]>;
}

/** Nothing beyond this knows what kind of file it was. */
async function sheetsOf(file: Uint8Array): Promise<Sheet[]> {
  const start = Buffer.from(file.subarray(0, 4)).toString("hex");
  if (start === "d0cf11e0")
    throw new Problem(400, "This is an older Excel file, or has a password. Save it as .xlsx or CSV, without one.");
  return start === "504b0304" ? sheetsOfWorkbook(file) : [{ name: "", rows: () => rowsOf(file) }];
}

async function headerOf({ rows }: Sheet): Promise<Row | undefined> {
  const early: Row[] = [];
  for await (const row of rows()) {
    early.push(row);
    if (row.row >= rowsAboveHeader) break;
  }
  return early[headerAmong(early.map(({ cells }) => cells)).index];
}

/** Of a workbook, the first sheet with a heading for an address or a phone. */
export async function readTable(file: Uint8Array): Promise<Table> {
  let chosen: { sheet: Sheet; header: Row; ofPeople: boolean } | undefined;
  const filled: Sheet[] = [];
  for (const sheet of await sheetsOf(file)) {
    const header = await headerOf(sheet);
    if (!header) continue;
    filled.push(sheet);
    const ofPeople = header.cells.map(fieldOfHeading).some((field) => field === "email" || field === "phone");
    if (!chosen || (ofPeople && !chosen.ofPeople)) chosen = { sheet, header, ofPeople };
  }
  if (!chosen) throw new Problem(400, "The file is empty.");
  const { sheet, header } = chosen;
  const { row: firstRow, cells: firstCells } = header;
  const headings = isData(firstCells) ? firstCells.map((_cell, column) => `Column ${column + 1}`) : firstCells;

  async function* batches(): AsyncGenerator<Row[]> {
    const batch: Row[] = [];
    let rows = 0;
    let characters = 0;
    for await (const { row, cells } of sheet.rows()) {
      if (row < firstRow || cells.every((cell, column) => cell === headings[column])) continue;
      if (++rows > limits.importRows)
        throw new Problem(413, `The file has more than ${numeral(limits.importRows)} rows, so please split it.`);
      for (const cell of cells) characters += cell.length;
      if (batch.push({ row, cells }) < batchLimits.rows && characters < batchLimits.characters) continue;
      yield batch.splice(0);
      characters = 0;
    }
    if (batch.length > 0) yield batch;
  }
  return { headings, unreadSheets: filled.filter((other) => other !== sheet).map(({ name }) => name), batches };
}
