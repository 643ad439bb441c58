import Papa from "papaparse";
import type { Redirect } from "~/api/content";

export function lineOf({ from, to }: Redirect): string {
  return `${from}  ${to}`;
}

/** What a plugin's export or an .htaccess file says beside the two addresses. */
const filler = /^(|[-=]?>|→|\d+!?|redirect(permanent)?|permanent)$/i;
const address = /^(\^?\/|https?:|www\.|[\w.-]+\.[a-z]{2,}\/)/i;
const oldHeading = /(^|[^a-z])(old|source|from|origin|original|request)(url|[^a-z]|$)/i;
const newHeading = /(^|[^a-z])(new|target|to|destination)(url|[^a-z]|$)/i;
const switchedOff = /^(disabled|inactive)$/i;
/** A line, which a quoted cell may carry over a break. */
const record = /(?:(?<=^|[,;\t])"(?:[^"]|"")*"|[^\r\n])+/gm;

interface Columns {
  delimiter: string;
  from: number;
  to: number;
}

function cellsOf(line: string, delimiter: string): string[] {
  const [cells = []] = Papa.parse<string[]>(line, { delimiter, newline: "\r" }).data;
  return cells.map((cell) => cell.replace(/^["\s]+|["\s]+$/g, ""));
}

function columnsNamedBy(line: string): Columns | undefined {
  if (line.includes("/")) return undefined;
  return ["\t", ",", ";", "|", "  ", " "]
    .map((delimiter) => {
      const cells = cellsOf(line, delimiter);
      const from = cells.findIndex((cell) => oldHeading.test(cell));
      return { delimiter, from, to: cells.findIndex((cell, index) => index !== from && newHeading.test(cell)) };
    })
    .find(({ from, to }) => from >= 0 && to >= 0);
}

/** With no headings to go by. A comma can be part of an address, so it separates only where a space does not. */
function looseCells(line: string): string[] {
  const parted = ["\t", ",", ";"].find(
    (delimiter) => cellsOf(line, delimiter).filter((cell) => address.test(cell)).length > 1,
  );
  const cells = parted
    ? cellsOf(line, parted)
    : line.split(/\t/.test(line) ? /\t/ : /\S\s+\S/.test(line) ? /\s+/ : /[,;]/);
  return cells.map((cell) => cell.replace(/^["\s]+|["\s,;]+$/g, "")).filter((cell) => !filler.test(cell));
}

/**
 * Reads pairs of addresses as they come from a spreadsheet, a plugin's export or a keyboard. A line that is no pair
 * is given no new address, so that the server names it along with every other bad row.
 */
export function readRedirectTable(table: string): Redirect[] {
  const lines = (table.replace(/[\uFEFF\u200B]/g, "").match(record) ?? []).filter(
    (line) => !/^\s*#(?![,;\t])/.test(line),
  );
  const firstHeading = lines.findIndex(columnsNamedBy);
  let columns: Columns | undefined;
  return lines.flatMap((line, index) => {
    const named = columnsNamedBy(line);
    columns = named ?? columns;
    const loose = looseCells(line);
    const isTitle = index < firstHeading && !loose.some((cell) => address.test(cell));
    if (named || isTitle || loose.length === 0) return [];
    const cells = columns?.delimiter.replaceAll(" ", "") ? cellsOf(line, columns.delimiter) : [];
    if (columns && cells.length > 1) {
      const [from = "", to = ""] = [cells[columns.from], cells[columns.to]];
      if (cells.some((cell) => switchedOff.test(cell))) return [];
      return [from ? { from, to } : { from: line.trim(), to: "" }];
    }
    const [from = "", to = "", ...notes] = loose;
    return [notes.some((cell) => address.test(cell)) ? { from: line.trim(), to: "" } : { from, to }];
  });
}
