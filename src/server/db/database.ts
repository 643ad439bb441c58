import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import type { Config } from "../config/config";
import { OwnerError, reasonOf } from "../owner-error";
import { migrate, storedFormat } from "./migrate";
import { connectPostgres } from "./postgres";
import { connectSqlite } from "./sqlite";
import { removeJournal } from "./sqlite-journal.js";
import { makeShrinkable } from "./sqlite-room";
import type { Database } from "./tables";

export function sqlitePath({ dataDir }: Config): string {
  return join(dataDir, "leads.sqlite");
}

/** For commands that would otherwise make an empty database in the wrong folder. */
export function requireDatabase(config: Config): void {
  if (config.databaseUrl || existsSync(sqlitePath(config))) return;
  throw new OwnerError(
    `There is no database at ${sqlitePath(config)}. Run this in the site's folder, or set DATA_DIR.`,
  );
}

function createSqlite(config: Config): Database {
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(sqlitePath(config))) {
    removeJournal(sqlitePath(config));
    // Made here so that it, and the journal that copies its mode, are private.
    writeFileSync(sqlitePath(config), "", { mode: 0o600, flag: "a" });
  }
  return connectSqlite(sqlitePath(config));
}

/** Connects and runs `prepare`. A failure is reported with the setting to look at. */
async function connect(config: Config, prepare: (db: Database) => Promise<unknown>): Promise<Database> {
  let db: Database | undefined;
  try {
    db = config.databaseUrl ? connectPostgres(config.databaseUrl) : createSqlite(config);
    await prepare(db);
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof OwnerError) throw error;
    throw new OwnerError(
      `The database in ${config.databaseUrl ? "DATABASE_URL" : "DATA_DIR"} cannot be opened: ${reasonOf(error)}`,
    );
  }
}

/** Connects to the configured database and brings it to this release's format. One that may hold content needs `upgrade`. */
export function openDatabase(config: Config, upgrade?: (transaction: Database) => Promise<void>): Promise<Database> {
  return connect(config, async (db) => {
    await migrate(db, upgrade);
    if (!config.databaseUrl) {
      await makeShrinkable(db);
      await sql`pragma journal_mode = WAL`.execute(db);
    }
    // The last run may have ended while a reader still kept it from doing this.
    await flushErased(db, config);
  });
}

/** Lends the database as it is, without migrating it. `format` is its latest migration, if it has had any. */
export async function inspectDatabase<Result>(
  config: Config,
  use: (db: Database, format?: string) => Promise<Result>,
): Promise<Result> {
  let format: string | undefined;
  const db = await connect(config, async (connected) => {
    format = await storedFormat(connected);
  });
  return use(db, format).finally(() => db.destroy());
}

/**
 * SQLite's write-ahead log keeps old copies of rows. This empties it, so that what was erased is off the disk: at once
 * or, without waiting for that, when the last reader of the old rows ends.
 */
export async function flushErased(db: Database, config: Config): Promise<void> {
  if (!config.databaseUrl) await sql`pragma wal_checkpoint(TRUNCATE)`.execute(db);
}
