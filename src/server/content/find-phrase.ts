import type { Checked } from "~/api";
import { leavesOf } from "~/site/data-paths";
import { fieldLabel } from "~/site/field-label";
import { titleOf } from "~/site/naming";
import type { Sources } from "~/site/site";
import { foldForSearch } from "../db/search";
import type { Working } from "./read-documents";

const mostMatches = 200;
const context = 60;
/** What a document holds for the program, and nobody reads. */
const unread = /^sections\.\d+\.(id|type|hidden|prefers)$|^questions\..*\.(id|type|role|question|is)$/;

const fold = (text: string): string => foldForSearch(text).replace(/\s+/g, " ");

function excerptsOf(data: unknown, wanted: string): { field: string; excerpt: string }[] {
  return leavesOf(data).flatMap(([field, text]) => {
    const at = wanted && !unread.test(field) ? fold(text).indexOf(wanted) : -1;
    if (at < 0) return [];
    const [start, end] = [Math.max(0, at - context), at + wanted.length + context];
    const whole = text.replace(/\s+/g, " ");
    return { field, excerpt: `${start > 0 ? "…" : ""}${whole.slice(start, end)}${end < whole.length ? "…" : ""}` };
  });
}

export function findPhrase(
  documents: Working[],
  live: Sources,
  phrase: string,
): Checked<"GET /api/admin/phrases", "reply"> {
  const wanted = fold(phrase);
  const matches = documents.flatMap(({ id, row, data }) => {
    const inDraft = excerptsOf(data, wanted);
    const onlyLive = inDraft.length === 0 && Boolean(row?.draft);
    const found = onlyLive ? excerptsOf(live[id], wanted) : inDraft;
    return found.map((match) => ({
      id,
      title: titleOf(id, data),
      ...match,
      onlyLive,
      source: onlyLive ? live[id] : data,
    }));
  });
  const shown = matches
    .slice(0, mostMatches)
    .map(({ source, ...match }) => ({ ...match, label: fieldLabel(match.id, match.field, source) }));
  return { total: matches.length, matches: shown };
}
