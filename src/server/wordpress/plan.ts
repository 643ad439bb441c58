// Reads an export, and decides where each thing in it will go. The site does not change.
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { limits } from "~/domain/limits";
import { numeral } from "~/domain/wording";
import { isReserved } from "~/site/pages";
import { paths } from "~/site/paths";
import type { Entry } from "~/workshop/for-server";
import type { Actor } from "../audit/audit";
import { draftPaths } from "../content/read-documents";
import { keyOf } from "../content/redirects";
import type { Context } from "../context";
import type { ImportItemRow } from "../db/tables";
import { fieldProblem } from "../http/problem";
import { day, timeFromNow } from "../time";
import { advance } from "./imports";
import { withTemporaryFile } from "./temporary";

type Place = Pick<ImportItemRow, "target" | "path" | "state"> & { note?: string };

const rowsAtOnce = 20;

export const leftAsItIs = "An earlier import brought it, and it is left as it is.";
export const noRoom = `The site can hold ${numeral(limits.documents)} pages and articles, and has no room for it.`;

/** Gives each post and page an address that nothing else has. */
async function placer({ db, content }: Context): Promise<(entry: Entry) => Place> {
  await content.refresh();
  const { cache, addresses } = content.edition;
  const stored = await db.selectFrom("documents").select("id").execute();
  const ids = new Set([...Object.keys(content.shipped.sources), ...stored.map(({ id }) => id)]);
  const made = await db
    .selectFrom("import_items")
    .select(["source", "target", "path"])
    .where("made_at", "is not", null)
    .execute();
  const earlier = new Map(made.map(({ source, ...place }) => [source, place]));
  const kept = Object.entries(addresses.former).flatMap(([path, { document }]) => (ids.has(document) ? path : []));
  const ours = new Set([...kept, ...(await draftPaths(db))]);
  const isOurs = (path: string): boolean => cache.has(path) || ours.has(path) || isReserved(path);
  const redirected = new Set(addresses.redirects.map(({ from }) => keyOf(from)));
  let room = limits.documents - stored.length;

  return (entry) => {
    if (entry.kind === "file" || entry.state === "skipped") return { target: null, path: null, state: entry.state };
    const { kind, source, slug, state } = entry;
    const [from] = entry.addresses;
    const known = earlier.get(source);
    if (known) return { ...known, state: "skipped", note: leftAsItIs };
    if (room-- <= 0) return { target: null, path: null, state: "skipped", note: noRoom };
    const [prefix, folder] = kind === "page" ? ["custom.", "/"] : ["article.", `${paths.blog}/`];
    let name = slug;
    for (let count = 2; ids.has(prefix + name) || isOurs(folder + name) || redirected.has(folder + name); count++)
      name = `${slug}-${count}`;
    ids.add(prefix + name);
    const place = { target: prefix + name, path: folder + name };
    if (!from || !isOurs(keyOf(from))) return { ...place, state };
    const note = `This site already has ${keyOf(from)}, so this one is a draft beside it. Keep what you need of it.`;
    return { ...place, state: "draft", note };
  };
}

async function storeEntries(context: Context, id: string, file: string): Promise<void> {
  const place = await placer(context);
  const rows: ImportItemRow[] = [];
  const flush = (): Promise<unknown> => context.db.insertInto("import_items").values(rows.splice(0)).execute();
  let position = 0;
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const entry: Entry = JSON.parse(line);
    const { note, ...placed } = place(entry);
    rows.push({
      id: `${id}/${String(position++).padStart(6, "0")}`,
      import_id: id,
      kind: entry.kind,
      source: entry.source,
      title: entry.title,
      addresses: JSON.stringify(entry.addresses),
      ...placed,
      publish_at: (entry.kind !== "file" && !note && entry.publishAt) || null,
      notes: JSON.stringify(note && placed.state === "skipped" ? [note] : [note ?? [], entry.notes].flat()),
      pending: entry.kind === "file" || placed.target ? 1 : 0,
      made_at: null,
      data: line,
    });
    if (rows.length === rowsAtOnce) await flush();
  }
  if (rows.length > 0) await flush();
}

/** Answers with the id of an import that waits to be started. */
export function planImport(context: Context, by: Actor, path: string): Promise<string> {
  const { db, workshop } = context;
  return withTemporaryFile(async (into) => {
    const read = await workshop.make("wordpressEntries", { path, into });
    if ("refusal" in read) throw fieldProblem(400, "file", read.refusal);
    // Plans that nobody started, and those that a restart cut off.
    await db
      .deleteFrom("imports")
      .where("stage", "in", ["reading", "waiting"])
      .where("created_at", "<", timeFromNow(-day))
      .execute();
    const id = randomUUID();
    await db
      .insertInto("imports")
      .values({
        id,
        site: read.site,
        stage: "reading",
        redirects: JSON.stringify(read.redirects),
        created_by: by.name,
        created_at: timeFromNow(),
      })
      .execute();
    await storeEntries(context, id, into);
    await advance(db, id, ["reading"], "waiting");
    return id;
  });
}
