// A column that is none of our fields stays with the lead, as an answer under its own heading.
import type { Answer } from "~/domain/forms/form";
import { cleanText } from "~/domain/leads/plain-text";
import { limits } from "~/domain/limits";

export const keptPrefix = "import:";

/** Reads a row's kept cells. Ids go by heading, so that two files' columns of one name export as one. */
export function keptColumns(headings: string[], isKept: boolean[]): (cells: string[]) => Answer[] {
  const labels = headings.map(
    (heading, column) => cleanText(heading.slice(0, limits.nameLength)) || `Column ${column + 1}`,
  );
  const repeats = new Map<string, number>();
  const columns = labels.flatMap((label, column) => {
    if (!isKept[column]) return [];
    repeats.set(label, (repeats.get(label) ?? 0) + 1);
    return { column, label, id: `${keptPrefix}${repeats.get(label)}:${label}` };
  });
  return (cells) =>
    columns.flatMap(({ column, ...question }) => {
      const text = cleanText(cells[column] ?? "");
      return text ? { ...question, type: "text", value: text, text } : [];
    });
}
