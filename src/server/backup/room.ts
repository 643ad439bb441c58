import { stat, statfs } from "node:fs/promises";
import { sql } from "kysely";
import { numeral } from "~/domain/wording";
import type { Config } from "../config/config";
import { sqlitePath } from "../db/database";
import type { Database } from "../db/tables";
import { OwnerError } from "../owner-error";
import { restic } from "./repository";

/** Kept for leads: no backup goes into it, and a disk with less is nearly full. */
export const reservedBytes = 1024 ** 3;

export const megabytes = (bytes: number): string => `${numeral(Math.round(bytes / 1024 ** 2))} MB`;

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

async function databaseBytes(db: Database, config: Config): Promise<number> {
  if (config.databaseUrl) {
    const { rows } = await sql<{ bytes: string }>`select pg_database_size(current_database()) as bytes`.execute(db);
    return Number(rows[0]?.bytes);
  }
  const journal = await stat(`${sqlitePath(config)}-wal`).catch(() => ({ size: 0 }));
  return (await stat(sqlitePath(config))).size + journal.size;
}

/** At its worst a backup holds two copies: the working one, and either its parts or what a local repository gains. */
export async function requireRoom(db: Database, config: Config): Promise<void> {
  const [needed, free] = [2 * (await databaseBytes(db, config)) + reservedBytes, await freeBytes(config.dataDir)];
  if (free < needed)
    throw new OwnerError(
      `No backup was made, so as to leave room for leads. It needs ${megabytes(needed)} free in ${config.dataDir}, which has ${megabytes(free)}.`,
    );
}

/** A restore holds the working copy and, on SQLite, all that it writes both in the journal and in the database. */
export async function requireRoomToRestore(config: Config, snapshotId: string): Promise<void> {
  const { total_size } = JSON.parse(await restic(config, ["stats", snapshotId, "--json", "--no-lock"]));
  const [needed, free] = [total_size * (config.databaseUrl ? 1 : 3), await freeBytes(config.dataDir)];
  if (free < needed)
    throw new OwnerError(`It needs ${megabytes(needed)} free in ${config.dataDir}, which has ${megabytes(free)}.`);
}
