import { setImmediate as otherWork } from "node:timers/promises";
import type { Checked } from "~/api";
import { withValue } from "~/site/data-paths";
import { fieldLabel } from "~/site/field-label";
import { titleOf } from "~/site/naming";
import { type FieldChange, replacementsIn, replacerOf } from "~/site/replace-words";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { keepDraft, lockDocument, requireCurrent, updateDocument } from "./drafts";
import { type Working, workingDocuments } from "./read-documents";

type Route = "POST /api/admin/phrases/replace";

const mostShown = 500;

/** Changes the drafts in one transaction or, for a `preview`, only says what it would change. */
export async function replacePhrase(
  context: Context,
  by: Actor,
  { find, replace, skip = [], preview }: Checked<Route, "body">,
): Promise<Checked<Route, "reply">> {
  const replacer = replacerOf(find, replace);
  const skipped = new Set(skip.map(({ id, field }) => `${id} ${field}`));
  const touched: (Working & { changes: FieldChange[] })[] = [];
  for (const working of await workingDocuments(context)) {
    const { id, data } = working;
    const changes = replacementsIn(id, data, replacer).filter(({ field }) => !skipped.has(`${id} ${field}`));
    if (changes.length > 0) touched.push({ ...working, changes });
    await otherWork();
  }

  if (!preview)
    await context.db.transaction().execute(async (db) => {
      for (const { id, row, data, changes } of touched.toSorted((a, b) => a.id.localeCompare(b.id))) {
        const edit = { id, by, version: row?.version ?? 0 };
        const draft = JSON.stringify(
          changes.reduce<unknown>((data, { field, after }) => withValue(data, field.split("."), after), data),
        );
        const locked = await lockDocument(db, edit);
        // The same request, sent twice at once.
        if (locked.draft === draft) continue;
        requireCurrent(locked, edit);
        await keepDraft(db, locked);
        await updateDocument(db, edit, { draft });
      }
    });

  const all = touched.flatMap(({ id, data, changes }) => changes.map((change) => ({ id, data, ...change })));
  return {
    changed: touched.map(({ id }) => id),
    earlierDrafts: touched.flatMap(({ id, row }) => (row?.draft ? { id, by: row.changed_by } : [])),
    total: all.length,
    changes: all.slice(0, mostShown).map(({ id, data, field, before, after }) => ({
      id,
      field,
      title: titleOf(id, data),
      label: fieldLabel(id, field, data),
      passages: passagesOf(before, after),
    })),
  };
}

/** The sentences that differ. If the change makes or joins sentences, the paragraphs; failing that, the whole. */
function passagesOf(before: string, after: string): { before: string; after: string }[] {
  for (const divider of [/(?<=[.!?])\s+|\n+/, /\n\n+/]) {
    const [old, now] = [before.split(divider), after.split(divider)];
    if (old.length === now.length)
      return old.flatMap((part, index) => (part === now[index] ? [] : { before: part, after: String(now[index]) }));
  }
  return [{ before, after }];
}
