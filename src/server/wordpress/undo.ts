// Removes what an import made, except what has been changed since and the files that are still used.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Redirect } from "~/api/content";
import { type Actor, audit } from "../audit/audit";
import { storeAddresses } from "../content/addresses";
import { mentionFinder } from "../content/read-documents";
import { pathKey } from "../content/redirects";
import type { Context } from "../context";
import type { Database, ImportItemRow } from "../db/tables";
import { advance, nextItems, requireImport, take, updateItem } from "./imports";

const removed = {
  state: "skipped",
  target: null,
  publish_at: null,
  made_at: null,
  notes: JSON.stringify(["The import was undone."]),
} as const;

export async function startUndo({ db }: Context, id: string, by: Actor): Promise<void> {
  const { site, stage } = await requireImport(db, id);
  await db.transaction().execute(async (db) => {
    // Only one that has finished has added its redirects.
    if (await advance(db, id, ["waiting", "running"], "undoing"))
      await db.updateTable("imports").set({ redirects: "[]" }).where("id", "=", id).execute();
    else if (!(await advance(db, id, ["done"], "undoing"))) return;
    const items = db.updateTable("import_items").where("import_id", "=", id);
    await items
      .set({ ...removed, pending: 0, data: null })
      .where("made_at", "is", null)
      .execute();
    await items.set({ pending: 1 }).where("made_at", "is not", null).execute();
    if (stage !== "waiting") await audit(db, by, "publishing", `Undid the import from ${site}`);
  });
}

async function remove(db: Database, { target, made_at, kind, path }: ImportItemRow): Promise<boolean> {
  if (path?.startsWith("/pictures/")) {
    await db.deleteFrom("pictures").where("id", "=", target).execute();
    return true;
  }
  const table = kind === "file" ? "downloads" : "documents";
  await db.deleteFrom(table).where("id", "=", target).where("changed_at", "=", made_at).execute();
  return !(await db.selectFrom(table).select("id").where("id", "=", target).executeTakeFirst());
}

/** Says whether there was a batch. */
async function removeBatch(context: Context, id: string, areFiles: boolean): Promise<boolean> {
  const items = await nextItems(context.db, id, areFiles, areFiles ? 25 : 100);
  if (items.length === 0) return false;
  await context.content.change(async (db) => {
    const placesOf = areFiles ? await mentionFinder({ ...context, db }) : () => [];
    for (const item of items) {
      if (!(await take(db, item, "undoing"))) continue;
      const isGone = placesOf(String(item.target)).length === 0 && (await remove(db, item));
      await updateItem(db, item.id, isGone ? removed : { notes: JSON.stringify(["It has been changed since."]) });
    }
  });
  return true;
}

/** A redirect goes with what it led to. An address stays reserved while a text links to it, which keeps that link as words. */
function dropAddresses(context: Context, id: string): Promise<void> {
  return context.content.change(async (db, { addresses, site }) => {
    if (!(await advance(db, id, ["undoing"], "undone"))) return;
    const row = await db.selectFrom("imports").select("redirects").where("id", "=", id).executeTakeFirstOrThrow();
    const items = await db.selectFrom("import_items").select(["target", "path"]).where("import_id", "=", id).execute();
    const stored = new Set((await db.selectFrom("documents").select("id").execute()).map(({ id }) => id));
    const isHere = (path: string): boolean =>
      stored.has(addresses.former[path]?.document ?? "") ||
      Object.hasOwn(site.downloads, path) ||
      Object.hasOwn(site.pictures, path.replace("/pictures/", ""));
    const brought = new Set(items.flatMap(({ path }) => path ?? []));
    const gone = new Set([...brought].filter((path) => !isHere(path)));
    const own = new Set((JSON.parse(row.redirects) as Redirect[]).map(({ from, to }) => `${from} ${to}`));
    const redirects = addresses.redirects.filter(
      ({ from, to }) => !gone.has(pathKey(to)) && (brought.has(to) || !own.has(`${from} ${to}`)),
    );
    const placesOf = await mentionFinder({ ...context, db });
    const former = { ...addresses.former };
    for (const path of gone) {
      if (former[path] && placesOf(path).length === 0) delete former[path];
      await nextTurn();
    }
    await storeAddresses(db, { former, redirects });
    await db
      .updateTable("import_items")
      .set({ path: null })
      .where("import_id", "=", id)
      .where("target", "is", null)
      .execute();
    await db.deleteFrom("files").where("import_id", "=", id).execute();
  });
}

export async function undo(context: Context, id: string): Promise<void> {
  for (const areFiles of [false, true]) while (await removeBatch(context, id, areFiles));
  await dropAddresses(context, id);
}
