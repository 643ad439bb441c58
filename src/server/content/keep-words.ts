// Once a site is launched or edited, its words are its own: every shipped document is stored, so no release changes one.
import { canComeOff } from "~/site/naming";
import type { Sources } from "~/site/site";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { timeFromNow } from "../time";
import { shippedDrafts } from "./shipped";

const author = "Stored as it came";

/** The revision that holds a document as it came. */
export const keptRevisionOf = (id: string): string => `kept-${id}`;

async function unstored(db: Database, shipped: Sources): Promise<string[]> {
  const rows = await db.selectFrom("documents").select("id").where("published_id", "is not", null).execute();
  const stored = new Set(rows.map(({ id }) => id));
  return Object.keys(shipped).filter((id) => !stored.has(id) && !Object.hasOwn(shippedDrafts, id));
}

async function isEdited(db: Database): Promise<boolean> {
  return Boolean(await db.selectFrom("documents").select("id").where("version", ">", 0).limit(1).executeTakeFirst());
}

/**
 * Call it in a transaction that has changed the content's version. What is not stored by a second call was added by a
 * release, and stays off the site. No document's version changes, so this is no edit and disturbs none.
 */
export async function keepWords(db: Database, shipped: Sources): Promise<void> {
  const wereKept = await readState(db, "wordsKept");
  const at = timeFromNow();
  for (const id of await unstored(db, shipped)) {
    const published_id = keptRevisionOf(id);
    await db
      .insertInto("documents")
      .values({ id, version: 0, unpublished: 0, changed_by: author, changed_at: at })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute();
    await db
      .insertInto("revisions")
      .values({ id: published_id, document_id: id, kind: "published", data: JSON.stringify(shipped[id]), author, at })
      .execute();
    await db
      .updateTable("documents")
      .set({ published_id, ...(wereKept && canComeOff(id) && { unpublished: 1 }) })
      .where("id", "=", id)
      .execute();
  }
  await writeState(db, "wordsKept", "yes");
}

export async function hasWordsToKeep(db: Database, shipped: Sources): Promise<boolean> {
  const isOwn = (await readState(db, "wordsKept")) || (await isEdited(db));
  return Boolean(isOwn) && (await unstored(db, shipped)).length > 0;
}
