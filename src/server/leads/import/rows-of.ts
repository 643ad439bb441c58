// From the bytes of a CSV file to its rows.
import { isAscii } from "node:buffer";
import { setImmediate as nextTurn } from "node:timers/promises";
import Papa from "papaparse";
import { withoutApostrophe } from "~/domain/csv";
import { numeral } from "~/domain/wording";
import { Problem } from "../../http/problem";
import { decoderFor } from "../../http/text-decoder";
import { headerAmong, mostColumns, rowsAboveHeader } from "./headings";
import { longestRow, type Row, tooWide } from "./sheet";

const delimiters = [",", ";", "\t", "|"];
const pieceBytes = 64 * 1024;

/** Every line ends in \n, the last one too. */
async function* piecesOfText(bytes: Uint8Array): AsyncGenerator<string> {
  // The library reads only the start of what it is given, and plain letters tell it nothing.
  let plain = 0;
  while (plain < bytes.length && isAscii(bytes.subarray(plain, plain + pieceBytes))) plain += pieceBytes;
  const decoder = await decoderFor(bytes.subarray(plain, plain + 2 * pieceBytes));
  if (!decoder) throw new Problem(400, "The file is neither text nor an Excel workbook. Save it as .xlsx or CSV.");
  let endedInReturn = false;
  for (let start = 0; start < bytes.length; start += pieceBytes) {
    const text = decoder.decode(bytes.subarray(start, start + pieceBytes), { stream: true });
    yield text.slice(endedInReturn && text.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n");
    endedInReturn = text.endsWith("\r");
  }
  yield "\n";
}

/** The one that gives the best header. */
function delimiterOf(start: string): string | undefined {
  const scores = delimiters.map(
    (delimiter) =>
      headerAmong(Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: rowsAboveHeader }).data).score,
  );
  return delimiters[scores.indexOf(Math.max(...scores))];
}

const misquoted = (row: number): Problem =>
  new Problem(
    400,
    `Row ${numeral(row)} has a quotation mark that is not closed or not doubled. Save the file again from a spreadsheet.`,
  );

/** The rows that hold anything, read a piece at a time: pages are served meanwhile, and the file is never text all at once. */
export async function* rowsOf(bytes: Uint8Array): AsyncGenerator<Row> {
  let config: Papa.ParseConfig | undefined;
  let unfinished = "";
  let row = 0;
  for await (const piece of piecesOfText(bytes)) {
    config ??= { delimiter: delimiterOf(piece), newline: "\n" };
    const text = unfinished + piece;
    const { data, errors, meta }: Papa.ParseResult<string[]> = new Papa.Parser(config).parse(text, 0, true);
    // A piece can end inside a cell. That is no mistake, and its row comes with the next piece.
    const broken = errors.find((error) => Number(error.row) < data.length);
    if (broken) throw misquoted(row + Number(broken.row) + 1);
    for (const written of data) {
      row++;
      if (!written.some((cell) => cell.trim())) continue;
      if (written.length > mostColumns) throw tooWide(row);
      yield { row, cells: written.map((cell) => withoutApostrophe(cell).trim()) };
    }
    unfinished = text.slice(meta.cursor);
    if (unfinished.length > longestRow)
      throw Number(Papa.parse<string[]>(unfinished, config).data[0]?.length) > mostColumns
        ? tooWide(row + 1)
        : new Problem(
            413,
            `Row ${numeral(row + 1)} has a quotation mark that is not closed, or more than ${numeral(longestRow)} characters. Save the file again from a spreadsheet.`,
          );
    await nextTurn();
  }
  if (unfinished) throw misquoted(row + 1);
}
