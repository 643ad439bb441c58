import { existsSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { sql } from "kysely";
import type { Config } from "../config/config";
import { inspectDatabase, requireDatabase } from "../db/database";
import { migrate } from "../db/migrate";
import { withSqlite } from "../db/sqlite";
import type { Database } from "../db/tables";
import { OwnerError, reasonOf } from "../owner-error";
import { copyRecords, countRecords, type RecordCounts } from "./copy-records";
import { withScratchFile } from "./scratch";

function snapshotPostgres(db: Database, path: string): Promise<void> {
  return withSqlite(path, async (copy) => {
    await migrate(copy);
    await db
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((snapshot) => copy.transaction().execute((to) => copyRecords(snapshot, to)));
  });
}

async function syncToDisk(path: string): Promise<void> {
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

/** Writes one moment of the database to `file`, while the site serves. The file is SQLite whichever database is in use. */
export async function backUp(config: Config, file: string): Promise<RecordCounts> {
  if (existsSync(file)) throw new OwnerError(`${file} already exists. Choose another name.`);
  requireDatabase(config);
  return inspectDatabase(config, async (db, format) => {
    if (!format) throw new OwnerError("The database is empty, so there is nothing to back up.");
    return withScratchFile(dirname(file), async (partial) => {
      await writeFile(partial, "", { mode: 0o600 });
      await (config.databaseUrl ? snapshotPostgres(db, partial) : sql`vacuum into ${partial}`.execute(db));
      const counts = await withSqlite(partial, countRecords);
      await syncToDisk(partial);
      // Named only once it is whole, so that an interrupted backup cannot be taken for a good one.
      await rename(partial, file);
      return counts;
    }).catch((error: unknown) => {
      throw new OwnerError(`The backup to ${file} failed: ${reasonOf(error)}`);
    });
  });
}
