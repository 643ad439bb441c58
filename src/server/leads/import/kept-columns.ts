// A column that is none of our fields stays with the lead, as an answer under its own heading.
import type { Answer } from "~/domain/forms/form";
import { cleanText } from "~/domain/leads/plain-text";
import { limits } from "~/domain/limits";

export const keptPrefix = "import:";
/** A row's further cells share one answer, so that a very wide sheet stays quick to read and small to store. */
const mostApart = 30;

function answer(id: string, label: string, cell: string): Answer {
  const text = cleanText(cell);
  return { id, label, type: "text", value: text, text };
}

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
  return (cells) => {
    const filled = columns.filter(({ column }) => cells[column]);
    const rest = filled.splice(mostApart).map(({ column, label }) => `${label}: ${cells[column]}`);
    const answers = filled.map(({ column, id, label }) => answer(id, label, String(cells[column])));
    return rest.length > 0 ? [...answers, answer(`${keptPrefix}rest`, "Other columns", rest.join("\n"))] : answers;
  };
}
