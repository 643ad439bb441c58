// In a SQLite file every page of a stored file names the next, and a day's new rows renumber them all, so restic would
// find nothing that it already had. It is therefore given the records in one file, and each stored file by itself.
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { sql } from "kysely";
import { withSqlite } from "../db/sqlite";
import { openFile, storeChunks } from "../files/file-store";
import { OwnerError } from "../owner-error";

const recordsIn = (folder: string): string => join(folder, "records.sqlite");
const fileIn = (folder: string, id: string): string => join(folder, "files", encodeURIComponent(id));

export class IncompleteBackup extends OwnerError {}

/** Turns a backup file, which is used up, into a folder. */
export async function takeApart(file: string, folder: string): Promise<void> {
  await mkdir(join(folder, "files"), { recursive: true });
  await withSqlite(file, async (db) => {
    // Either would write every file once more.
    await sql`pragma journal_mode = OFF`.execute(db);
    await sql`pragma secure_delete = OFF`.execute(db);
    // Those of an erased lead, which may be half gone.
    await db.deleteFrom("files").where("name", "=", "").execute();
    for (const { id } of await db.selectFrom("files").select("id").execute()) {
      const stored = await openFile(db, id);
      if (stored) await pipeline(stored.stream, createWriteStream(fileIn(folder, id)));
    }
    await db.deleteFrom("file_chunks").execute();
    await sql`vacuum into ${recordsIn(folder)}`.execute(db);
  });
  await rm(file);
}

/** Makes a backup file of the folder again, and answers with its path. */
export async function putTogether(folder: string): Promise<string> {
  const incomplete = new IncompleteBackup("The backup is not whole.");
  if (!existsSync(recordsIn(folder))) throw incomplete;
  await withSqlite(recordsIn(folder), async (db) => {
    await sql`pragma synchronous = OFF`.execute(db);
    for (const { id, bytes } of await db.selectFrom("files").select(["id", "bytes"]).execute()) {
      const path = fileIn(folder, id);
      if (!existsSync(path) || (await storeChunks(db, id, createReadStream(path))) !== bytes) throw incomplete;
      await rm(path);
    }
  });
  return recordsIn(folder);
}
