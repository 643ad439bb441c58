import type { DocumentEntry, EditedDocument, Revision } from "~/api/content";
import { Mistakes } from "~/site/mistakes";
import { titleOf } from "~/site/naming";
import { pathOf } from "~/site/pages";
import type { PageDocument } from "~/site/schemas/page";
import type { Context } from "../context";
import type { Database, DocumentRow } from "../db/tables";
import { Problem } from "../http/problem";
import { noSuchDocument } from "./drafts";
import { keptRevisionOf } from "./keep-words";
import { type Edition, isUnpublished, type LiveSite } from "./live-site";
import { noticeOf } from "./withheld";

type Data = Record<string, unknown>;

export interface Working {
  id: string;
  row?: DocumentRow;
  /** The draft or, with none, what was last published. */
  data: Data;
}

export async function readRevision(db: Database, { shipped }: LiveSite, id: string, revision: string): Promise<Data> {
  const stored = await db
    .selectFrom("revisions")
    .select("data")
    .where("document_id", "=", id)
    .where("id", "=", revision.replaceAll("\0", ""))
    .executeTakeFirst();
  const data =
    revision === "shipped" && Object.hasOwn(shipped.sources, id)
      ? shipped.sources[id]
      : stored && JSON.parse(stored.data);
  if (!data) throw new Problem(404, "There is no such revision.");
  return data;
}

async function workingOf({ db, content }: Context, id: string, row: DocumentRow | undefined): Promise<Working> {
  if (row?.draft) return { id, row, data: JSON.parse(row.draft) };
  if (!row?.published_id && !content.isShipped(id)) throw noSuchDocument;
  const known = content.lastPublished(id, row) as Data | undefined;
  return { id, row, data: known ?? (await readRevision(db, content, id, String(row?.published_id))) };
}

export async function workingDocument(context: Context, id: string): Promise<Working> {
  return workingOf(
    context,
    id,
    await context.db.selectFrom("documents").selectAll().where("id", "=", id).executeTakeFirst(),
  );
}

export async function workingDocuments(context: Context): Promise<Working[]> {
  const rows = new Map((await context.db.selectFrom("documents").selectAll().execute()).map((row) => [row.id, row]));
  const ids = new Set([...Object.keys(context.content.shipped.sources), ...rows.keys()]);
  return Promise.all([...ids].map((id) => workingOf(context, id, rows.get(id))));
}

/** Reads the documents once, to find those whose draft, scheduled or published data holds a text, such as a picture's id. */
export async function mentionFinder(context: Context): Promise<(text: string) => { id: string; title: string }[]> {
  const scheduled = await context.db
    .selectFrom("documents")
    .innerJoin("revisions", "revisions.id", "scheduled_id")
    .select(["documents.id", "data"])
    .execute();
  const texts = (id: string, data: Data): string =>
    JSON.stringify([data, context.content.site.sources[id], scheduled.find((row) => row.id === id)?.data]);
  const documents = (await workingDocuments(context)).map(({ id, data }) => ({
    id,
    title: titleOf(id, data),
    all: texts(id, data),
  }));
  return (text) => documents.filter(({ all }) => all.includes(text)).map(({ id, title }) => ({ id, title }));
}

/** Where a page that has never been published will be. A draft may be half typed. */
function draftPathOf({ id, row, data }: Working): string | null {
  const isPlaced = id.startsWith("custom.") && !row?.published_id && data.placement && data.address;
  return isPlaced ? pathOf(data as PageDocument) : null;
}

export async function draftPaths(db: Database): Promise<string[]> {
  const rows = await db
    .selectFrom("documents")
    .selectAll()
    .where("published_id", "is", null)
    .where("id", "like", "custom.%")
    .execute();
  return rows.flatMap((row) => draftPathOf({ id: row.id, row, data: JSON.parse(row.draft ?? "{}") }) ?? []);
}

export function entryOf({ site, cache, setAside }: Edition, { id, row, data }: Working): DocumentEntry {
  const unfit = setAside.get(id);
  return {
    id,
    title: titleOf(id, data),
    path: cache.routeOf(id)?.path ?? null,
    draftPath: draftPathOf({ id, row, data }),
    // Articles are off the site with their blog.
    live: Object.hasOwn(site.sources, id) && (!id.startsWith("article.") || Boolean(cache.routeOf(id))),
    hasDraft: Boolean(row?.draft),
    version: row?.version ?? 0,
    publishAt: row?.publish_at ?? null,
    problem: row?.problem ?? (unfit ? noticeOf(id, unfit) : null),
    changedBy: row?.version ? row.changed_by : null,
    changedAt: row?.version ? row.changed_at : null,
  };
}

/** A mistake that the change causes in another document is told as one about the whole. */
export function mistakesByField(
  { mistakes, document, message }: Mistakes,
  id: string,
  { site }: Edition,
): Record<string, string> {
  if (document !== id)
    return { "": `${titleOf(document, site.sources[document])} depends on this. Change that first (${message}).` };
  return Object.fromEntries(mistakes.map(({ path, problem }) => [path.join("."), problem]));
}

export async function readDocument(context: Context, id: string): Promise<EditedDocument> {
  const { content } = context;
  const working = await workingDocument(context, id);
  const { edition } = content;
  let mistakes = {};
  let route = edition.cache.routeOf(id);
  try {
    if (working.data !== edition.site.sources[id])
      route = (await content.texts.whenRead(() => content.trial(edition, { [id]: working.data }))).cache.routeOf(id);
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    mistakes = mistakesByField(error, id, edition);
  }
  return {
    ...entryOf(edition, working),
    data: working.data,
    shipped: content.isShipped(id),
    takenOff: Boolean(working.row?.unpublished && (working.row.published_id || content.isShipped(id))),
    mistakes,
    listing: route ? { path: route.path, title: route.title, description: route.description } : null,
  };
}

export async function readHistory(context: Context, id: string): Promise<Revision[]> {
  const { row } = await workingDocument(context, id);
  const unfit = context.content.edition.setAside.get(id);
  const served = isUnpublished(id, row) || unfit ? unfit?.serving : (row?.published_id ?? "shipped");
  const asShipped = JSON.stringify(context.content.shipped.sources[id] ?? null);
  const stored = await context.db
    .selectFrom("revisions")
    .select(["id", "kind", "author as by", "at"])
    .where("document_id", "=", id)
    // The stored copy is listed only once a release differs from it.
    .where(({ or, eb }) => or([eb("id", "!=", keptRevisionOf(id)), eb("data", "!=", asShipped)]))
    .orderBy("at", "desc")
    .execute();
  const liveId = served && (stored.some((revision) => revision.id === served) ? served : "shipped");
  const shipped = context.content.isShipped(id)
    ? [{ id: "shipped", kind: "shipped", by: null, at: null } as const]
    : [];
  return [...stored, ...shipped].map((revision) => ({ ...revision, live: revision.id === liveId }));
}
