import { limits } from "~/domain/limits";
import { numeral } from "~/domain/wording";
import { Problem } from "../../http/problem";
import { headerAmong, isData, rowsAboveHeader } from "./headings";
import { type Row, rowsOf } from "./rows-of";

/** Small enough that a page or a form waits only a moment behind one batch. */
const batchLimits = { rows: 100, characters: 200_000 };

export interface Table {
  headings: string[];
  /** The rows below the header. Each call reads them from the file again, so they are never all held. */
  batches(): AsyncGenerator<Row[]>;
}

export async function readTable(file: Uint8Array): Promise<Table> {
  const early: Row[] = [];
  for await (const row of rowsOf(file)) {
    early.push(row);
    if (row.row >= rowsAboveHeader) break;
  }
  const header = early[headerAmong(early.map(({ cells }) => cells)).index];
  if (!header) throw new Problem(400, "The file is empty.");
  const { row: firstRow, cells: firstCells } = header;
  const headings = isData(firstCells) ? firstCells.map((_cell, column) => `Column ${column + 1}`) : firstCells;

  async function* batches(): AsyncGenerator<Row[]> {
    const batch: Row[] = [];
    let rows = 0;
    let characters = 0;
    for await (const { row, cells } of rowsOf(file)) {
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
  return { headings, batches };
}
