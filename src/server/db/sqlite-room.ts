// Left to itself, SQLite keeps the room of what was deleted, and its file never shrinks.
import { sql } from "kysely";
import { reasonOf } from "../owner-error";
import type { Database } from "./tables";

/** A megabyte. Less than that is left for the next rows. */
const pagesAtOnce = 256;
const incremental = 2;

async function pragma(db: Database, name: "auto_vacuum" | "freelist_count"): Promise<number> {
  const { rows } = await sql<Record<string, number>>`pragma ${sql.raw(name)}`.execute(db);
  return Number(rows[0]?.[name]);
}

/** Rewrites the file, once, in the form that can shrink. Without the room for that, the site still starts. */
export async function makeShrinkable(db: Database): Promise<void> {
  if ((await pragma(db, "auto_vacuum")) === incremental) return;
  try {
    // libsql would otherwise make the copy in memory.
    await sql`pragma temp_store = FILE`.execute(db);
    await sql`pragma auto_vacuum = INCREMENTAL`.execute(db);
    await sql`vacuum`.execute(db);
  } catch (error) {
    console.error(`The database could not be compacted, which the next start will try again: ${reasonOf(error)}`);
  }
  await sql`pragma temp_store = DEFAULT`.execute(db);
}

/** Works in steps, between which others have their turn. Says whether there was room to give. */
export async function giveRoomBack(db: Database): Promise<boolean> {
  const steps = Math.floor((await pragma(db, "freelist_count")) / pagesAtOnce);
  if (steps === 0 || (await pragma(db, "auto_vacuum")) !== incremental) return false;
  for (let step = 0; step < steps; step++)
    await db.transaction().execute((turn) => sql`pragma incremental_vacuum(${sql.lit(pagesAtOnce)})`.execute(turn));
  return true;
}
