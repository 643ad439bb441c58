import { type ImportField, importFieldNames, importFields } from "~/domain/leads/import-fields";
import { limits } from "~/domain/limits";
import { foldForSearch } from "../../db/search";

export const rowsAboveHeader = 30;
export const mostColumns = 500;

const bare = (heading: string): string => foldForSearch(heading.slice(0, limits.nameLength)).replace(/[^a-z0-9]/g, "");
const fieldsByHeading = new Map(
  importFieldNames.flatMap((field) => importFields[field].map((heading) => [bare(heading), field])),
);

/** Also as in "Phone 2 - Value", "Email (required)", "Name (First)", "Your phone" and "Lead: Company". */
export function fieldOfHeading(heading: string): ImportField | undefined {
  const plain = heading
    .slice(0, limits.nameLength)
    .replace(/\((required|optional|utc|usd|\$)\)|(?<=(mail|phone) ?)\d( - value)?/gi, "")
    .replace(/^(what is |what's )?(your|person -|lead[: ]|contact[: ]|customer|client)/i, "");
  return fieldsByHeading.get(bare(heading)) ?? fieldsByHeading.get(bare(plain));
}

/** A heading is never an address or a phone number. */
export const isData = (cells: string[]): boolean =>
  !cells.some(fieldOfHeading) && cells.some((cell) => /\w@\w|\d{3}[ .-]?\d{4}/.test(cell));

function scoreOf(cells: string[]): number {
  const counted = isData(cells) ? cells : cells.filter((cell) => cell.trim());
  return cells.filter(fieldOfHeading).length * mostColumns + counted.length;
}

/** The header is the early row with the most headings that we know or, failing that, with the most cells. */
export function headerAmong(rows: string[][]): { index: number; score: number } {
  const scores = rows.map((cells) => scoreOf(cells.slice(0, mostColumns)));
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}
