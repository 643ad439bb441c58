// The two steps of every publish, of one document or of many: try the change, and store it.
import { articlePrefix } from "~/site/articles/parse-article";
import { titleOf } from "~/site/naming";
import { type Actor, audit } from "../audit/audit";
import type { Database, DocumentRow } from "../db/tables";
import { afterLeaving, afterPublishing, storeAddresses } from "./addresses";
import { checkEdition } from "./check-edition";
import { addRevision, unscheduled, updateDocument } from "./drafts";
import { keepFormRevision } from "./form-revisions";
import type { Edition, LiveSite } from "./live-site";
import { draftPaths } from "./read-documents";

export interface Change {
  row: DocumentRow;
  data: unknown;
  /** JSON: words that stay a draft. */
  draft?: string;
}

/** Where a document is or, while it is off the site, last was. */
function lastPath(content: LiveSite, before: Edition, row: DocumentRow): string | undefined {
  if (!row.unpublished) return before.cache.routeOf(row.id)?.path;
  try {
    const path = content.trial(before, { [row.id]: content.lastPublished(row.id, row) }).cache.routeOf(row.id)?.path;
    return path && !before.cache.has(path) ? path : undefined;
  } catch {
    // Another page has taken the address, or the old words no longer fit.
    return undefined;
  }
}

/** The edition that publishing would make, if visitors may have it. Throws `Mistakes`, or a refusal. */
export async function checkedTrial(
  db: Database,
  content: LiveSite,
  before: Edition,
  changes: Change[],
): Promise<Edition> {
  const sources = Object.fromEntries(changes.map(({ row, data }) => [row.id, data]));
  const origins = changes.map(({ row }) => ({ id: row.id, from: lastPath(content, before, row) }));
  // Where they go is known only once they are built, and building them needs the links to where they were.
  const left = origins.reduce((all, { id, from }) => (from ? afterLeaving(all, id, from, {}) : all), before.addresses);
  const placed = content.trial({ ...before, addresses: left }, sources);
  const moves = origins.map((origin) => ({ ...origin, to: placed.cache.routeOf(origin.id)?.path }));
  const addresses = moves.reduce((all, { id, from, to }) => {
    if (to) return afterPublishing(all, id, from, to);
    // A form that has lost its own page.
    return from ? afterLeaving(all, id, from, {}) : all;
  }, before.addresses);
  const after = moves.some(({ from, to }) => from && from !== to)
    ? content.trial({ ...before, addresses }, sources)
    : content.editionOf(before.options, addresses, placed.site);

  const { row } = changes.find(({ row }) => !row.id.startsWith(articlePrefix)) ?? (changes[0] as Change);
  const earlier = [content.lastPublished(row.id, row), content.shipped.sources[row.id]];
  checkEdition(before, after, { ids: Object.keys(sources), id: row.id, earlier, drafts: await draftPaths(db) });
  return after;
}

export async function goLive(db: Database, after: Edition, by: Actor, changes: Change[]): Promise<void> {
  for (const { row, data, draft = null } of changes) {
    const { id } = row;
    const published_id = await addRevision(db, { id, by }, "published", JSON.stringify(data));
    await updateDocument(db, { id, by }, { ...unscheduled, published_id, draft, unpublished: 0 });
    await keepFormRevision(db, id, data);
    await audit(db, by, "publishing", `Published ${titleOf(id, data)}`);
  }
  await storeAddresses(db, after.addresses);
}
