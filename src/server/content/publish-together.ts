import { fieldLabel } from "~/site/field-label";
import { Mistakes } from "~/site/mistakes";
import { titleOf } from "~/site/naming";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import { lockDocument, requireCurrent } from "./drafts";
import { type Change, checkedTrial, goLive } from "./go-live";
import { workingDocument } from "./read-documents";

/** All or none. What is off the site or scheduled stays so, and what has no draft any more is passed over. */
export async function publishTogether(
  context: Context,
  by: Actor,
  documents: { id: string; version?: number }[],
): Promise<string[]> {
  const { content } = context;
  const versions = new Map(documents.map(({ id, version }) => [id, version]));
  // Read once, outside the transaction: a text that has been parsed is known by its object.
  const working = await Promise.all([...versions.keys()].sort().map((id) => workingDocument(context, id)));
  return content.change(async (db, before) => {
    const changes: Change[] = [];
    for (const { id, row, data } of working) {
      const edit = { id, by, version: versions.get(id) ?? row?.version };
      const locked = await lockDocument(db, edit);
      if (!locked.draft || locked.publish_at || !Object.hasOwn(before.site.sources, id)) continue;
      requireCurrent(locked, edit);
      requireCurrent(locked, { ...edit, version: row?.version ?? 0 });
      changes.push({ row: locked, data });
    }
    if (changes.length === 0) return [];
    const after = await checkedTrial(db, content, before, changes).catch((error) => {
      if (!(error instanceof Mistakes)) throw error;
      const { document, mistakes } = error;
      const [{ path = [], problem = "" } = {}] = mistakes;
      const data = changes.find(({ row }) => row.id === document)?.data ?? before.site.sources[document];
      const place = `${titleOf(document, data)} › ${fieldLabel(document, path.join("."), data)}`;
      throw new Problem(422, `Nothing was published. ${place} ${problem}.`);
    });
    await goLive(db, after, by, changes);
    return changes.map(({ row }) => row.id);
  });
}
