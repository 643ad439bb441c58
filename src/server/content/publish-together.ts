import { fieldLabel } from "~/site/field-label";
import { Mistakes } from "~/site/mistakes";
import { titleOf } from "~/site/naming";
import type { Sources } from "~/site/site";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { type Addresses, afterLeaving, afterPublishing, storeAddresses } from "./addresses";
import { checkDrawing, checkEdition } from "./check-edition";
import { addRevision, lockDocument, requireCurrent } from "./drafts";
import type { Edition, LiveSite } from "./live-site";
import { markLive } from "./publishing";
import { draftPaths, workingDocument } from "./read-documents";

/** The site is built and checked once for them all, however many there are. */
function checkedTogether(content: LiveSite, before: Edition, drafts: Sources, twins: string[]): Edition {
  const ids = Object.keys(drafts);
  // Checking a page draws every other page too, but no article.
  const first = ids.find((id) => !id.startsWith("article.")) ?? String(ids[0]);
  const site = { ...before.site, sources: { ...before.site.sources, ...drafts } };
  const build = (addresses: Addresses): Edition => content.trial({ ...before, site, addresses }, first, drafts[first]);
  const pathIn = ({ cache }: Edition, id: string): string | undefined => cache.routeOf(id)?.path;
  const pages = ids.filter((id) => pathIn(before, id));
  try {
    const placed = build(pages.reduce((all, id) => afterLeaving(all, id, pathIn(before, id), {}), before.addresses));
    const after = build(
      pages.reduce((all, id) => {
        const path = pathIn(placed, id);
        return path ? afterPublishing(all, id, pathIn(before, id), path) : all;
      }, before.addresses),
    );
    for (const id of ids) if (id.startsWith("article.")) checkDrawing(after, id);
    checkEdition(before, after, first, [before.site.sources[first], content.shipped.sources[first]], twins);
    return after;
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const { document, mistakes } = error;
    const [{ path = [], problem = "" } = {}] = mistakes;
    const data = site.sources[document];
    const place = `${titleOf(document, data)} › ${fieldLabel(document, path.join("."), data)}`;
    throw new Problem(422, `Nothing was published. ${place} ${problem}.`);
  }
}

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
    const drafts: Record<string, Sources[string]> = {};
    for (const { id, row, data } of working) {
      const edit = { id, by, version: versions.get(id) ?? row?.version };
      const locked = await lockDocument(db, edit);
      if (!locked.draft || locked.publish_at || !Object.hasOwn(before.site.sources, id)) continue;
      requireCurrent(locked, edit);
      requireCurrent(locked, { ...edit, version: row?.version ?? 0 });
      drafts[id] = data;
    }
    if (Object.keys(drafts).length === 0) return [];
    const after = checkedTogether(content, before, drafts, await draftPaths(db));
    for (const [id, data] of Object.entries(drafts)) {
      const revision = { document_id: id, data: JSON.stringify(data), author: by.name, at: timeFromNow() };
      const published_id = await addRevision(db, { ...revision, kind: "published" });
      await markLive(db, after, { id, by }, { draft: null, published_id });
    }
    await storeAddresses(db, after.addresses);
    return Object.keys(drafts);
  });
}
