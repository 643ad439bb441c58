// Posts and pages, many to a transaction, since each change of content rebuilds the site.
import { setImmediate as nextTurn } from "node:timers/promises";
import { limits } from "~/domain/limits";
import { articlePrefix } from "~/site/articles/parse-article";
import { fieldLabel } from "~/site/field-label";
import { Mistakes } from "~/site/mistakes";
import { standsApart } from "~/site/pages";
import { pageById } from "~/site/site";
import type { TextEntry } from "~/workshop/for-server";
import type { Actor } from "../audit/audit";
import { storeAddresses } from "../content/addresses";
import { addRevision, lockDocument, unscheduled, updateDocument } from "../content/drafts";
import type { Edition, LiveSite } from "../content/live-site";
import { keyOf } from "../content/redirects";
import type { Context } from "../context";
import { countRows } from "../db/listing";
import type { Database, DocumentRow, ImportItemRow } from "../db/tables";
import { timeFromNow } from "../time";
import { nextItems, take, updateItem } from "./imports";
import { leftAsItIs, noRoom } from "./plan";

interface Prepared {
  item: ImportItemRow;
  /** JSON. There is none if it could not be read. */
  data?: string;
  notes: string[];
  canBePublished: boolean;
}

const documentsAtOnce = 40;
const mostReferences = 5000;

/** The site without what cannot bear on these items, so that trying one takes the same time however large the site is. */
function bare({ site, addresses, ...edition }: Edition, items: ImportItemRow[]): Edition {
  const apart = site.pages.filter((page) => standsApart(page) && !items.some(({ path }) => path === page.path));
  const leftOut = new Set(apart.map(({ id }) => id));
  const isKept = (id: string): boolean => !id.startsWith(articlePrefix) && !leftOut.has(id);
  const sources = Object.fromEntries(Object.entries(site.sources).filter(([id]) => isKept(id)));
  const former = Object.fromEntries(Object.entries(addresses.former).filter(([, { document }]) => isKept(document)));
  return { ...edition, site: { ...site, sources }, addresses: { former, redirects: [] } };
}

async function obstacleTo(content: LiveSite, edition: Edition, id: string, data: object): Promise<string | undefined> {
  if (id.startsWith(articlePrefix) && !pageById(edition.site, "page.blog"))
    return "It is a draft, since the blog is off the site.";
  try {
    await content.texts.whenRead(() => content.trial(edition, { [id]: data }));
    return undefined;
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const { path = [], problem } = error.mistakes[0] ?? {};
    return `It cannot be published yet: ${fieldLabel(id, path.join("."), data)} ${problem}.`;
  }
}

/** Where each thing that its text refers to is now. A link to an address that is ours leads to our page. */
async function placesFor({ db, content }: Context, id: string, { refers }: TextEntry): Promise<Record<string, string>> {
  const sources = [...new Set(Object.values(refers))].slice(0, mostReferences);
  const rows = await db
    .selectFrom("import_items")
    .select(["source", "path", "addresses"])
    .where("import_id", "=", id)
    .where("source", "in", ["", ...sources])
    .execute();
  const { cache } = content.edition;
  const ours = (address = ""): string | undefined =>
    address && cache.has(keyOf(address)) ? keyOf(address) : undefined;
  const places = [
    ...sources.filter((source) => source.startsWith("/")).map((path) => [path, ours(path)]),
    ...rows.map(({ source, path, addresses }) => [source, ours(JSON.parse(addresses)[0]) ?? path]),
  ];
  return Object.fromEntries(places.filter(([, place]) => place));
}

async function prepare(context: Context, edition: Edition, item: ImportItemRow): Promise<Prepared> {
  const { content, workshop } = context;
  const entry: TextEntry = JSON.parse(String(item.data));
  const order = { entry, path: String(item.path), places: await placesFor(context, item.import_id, entry) };
  const made = await workshop.make("wordpressDocument", order).catch((error) => {
    if (workshop.closed) throw error;
  });
  if (!made) return { item, notes: ["Its text could not be read. Copy it over by hand."], canBePublished: false };
  const obstacle = await obstacleTo(content, edition, String(item.target), made.data);
  const notes = [made.notes, obstacle ?? []].flat();
  return { item, data: JSON.stringify(made.data), notes, canBePublished: !obstacle };
}

/** Answers with the time of the change, by which a later edit is known. */
async function write(db: Database, by: Actor, id: string, data: string, at: string | null): Promise<string> {
  await lockDocument(db, { id, by });
  const changes: Partial<DocumentRow> = { ...unscheduled, draft: data };
  if (at && at > timeFromNow())
    Object.assign(changes, { publish_at: at, scheduled_id: await addRevision(db, { id, by }, "scheduled", data) });
  else if (at)
    Object.assign(changes, { draft: null, published_id: await addRevision(db, { id, by }, "published", data) });
  await updateDocument(db, { id, by }, changes);
  return (await lockDocument(db, { id, by })).changed_at;
}

async function textOf(db: Database, { draft, published_id }: DocumentRow): Promise<string | undefined> {
  const published = db.selectFrom("revisions").select("data").where("id", "=", String(published_id));
  return draft ?? (await published.executeTakeFirst())?.data;
}

const skipped = (note: string): Partial<ImportItemRow> => ({
  state: "skipped",
  publish_at: null,
  notes: JSON.stringify([note]),
});

/** A document that an earlier import made is written anew only while nobody has touched it, as to add a missing picture. */
async function storeAgain(
  db: Database,
  by: Actor,
  { item, data, notes, canBePublished }: Prepared,
  earlier: ImportItemRow,
): Promise<Partial<ImportItemRow>> {
  const { target, path } = earlier;
  const row = await db.selectFrom("documents").selectAll().where("id", "=", target).executeTakeFirst();
  if (!row)
    return { ...skipped("An earlier import brought it, and it has been deleted since."), target: null, path: null };
  const isUntouched = (await lockDocument(db, { id: row.id, by })).changed_at === earlier.made_at;
  // Words that have become private since must not replace the published ones.
  const isWithdrawn = !row.draft && JSON.parse(String(item.data)).state !== "published";
  if (!isUntouched || isWithdrawn || !data || !canBePublished || data === (await textOf(db, row)))
    return { ...skipped(leftAsItIs), target, path };
  const made_at = await write(db, by, row.id, data, row.draft ? row.publish_at : timeFromNow());
  await updateItem(db, earlier.id, { made_at });
  const state = row.draft ? "draft" : "published";
  return { target, path, state, publish_at: row.publish_at, notes: JSON.stringify(notes) };
}

async function store(db: Database, by: Actor, prepared: Prepared): Promise<Partial<ImportItemRow>> {
  const { item, data, notes, canBePublished } = prepared;
  const made = db.selectFrom("import_items").selectAll().where("made_at", "is not", null);
  const earlier = await made.where("source", "=", item.source).executeTakeFirst();
  if (earlier) return storeAgain(db, by, prepared, earlier);
  const leftOut = (note: string): Partial<ImportItemRow> => ({ ...skipped(note), target: null, path: null });
  if (!data) return leftOut(notes.join(" "));
  if (item.state === "skipped" || (await countRows(db.selectFrom("documents").where("id", "=", item.target))))
    return leftOut("The site changed while the import waited. Import the file again to bring it.");
  if ((await countRows(db.selectFrom("documents"))) >= limits.documents) return leftOut(noRoom);

  const now = timeFromNow();
  const at = canBePublished ? (item.state === "published" ? now : item.publish_at) : null;
  const isPublished = at !== null && at <= now;
  return {
    made_at: await write(db, by, String(item.target), data, at),
    state: isPublished ? "published" : "draft",
    publish_at: isPublished ? null : at,
    notes: JSON.stringify([...JSON.parse(item.notes), ...notes]),
  };
}

/** Until a document is published, links to its address show as plain words and redirects to it wait. */
export async function reserveAddresses({ content }: Context, id: string): Promise<void> {
  await content.change(async (db, { addresses, cache }) => {
    const items = await db
      .selectFrom("import_items")
      .select(["target", "path"])
      .where("import_id", "=", id)
      .where("kind", "!=", "file")
      .where("state", "!=", "skipped")
      .execute();
    const free = items.filter(({ path }) => !cache.has(String(path)));
    const reserved = Object.fromEntries(free.map(({ target, path }) => [path, { document: target }]));
    await storeAddresses(db, { ...addresses, former: { ...addresses.former, ...reserved } });
  });
}

/** Brings the next batch, and says whether there was one. */
export async function bringDocuments(context: Context, id: string, by: Actor): Promise<boolean> {
  const items = await nextItems(context.db, id, false, documentsAtOnce);
  if (items.length === 0) return false;
  const edition = bare(context.content.edition, items);
  const batch: Prepared[] = [];
  for (const item of items) {
    batch.push(await prepare(context, edition, item));
    await nextTurn();
  }
  await context.content.change(async (db) => {
    for (const prepared of batch)
      if (await take(db, prepared.item, "running"))
        await updateItem(db, prepared.item.id, await store(db, by, prepared));
  });
  return true;
}
