import { chmod, copyFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { sql } from "kysely";
import { counted } from "~/domain/wording";
import type { Config } from "../config/config";
import { upgrade } from "../content/upgrade";
import { openDatabase } from "../db/database";
import { countRows } from "../db/listing";
import { migrate, storedFormat } from "../db/migrate";
import { liftTimeLimits } from "../db/postgres";
import { stateClasses, writeState } from "../db/site-state";
import { withSqlite } from "../db/sqlite";
import { tableClasses, tablesThatAre } from "../db/table-classes";
import type { Database } from "../db/tables";
import { OwnerError, reasonOf } from "../owner-error";
import { awaitsFirstOwner } from "../team/members";
import { copyKeepingAccess, describeAccess, hasTeamOfItsOwn } from "./access";
import { catchUp } from "./catch-up";
import { copyRecords, countRecords, type RecordCounts } from "./copy-records";
import { withScratchFile } from "./scratch";

/** An older backup has to be migrated, which is done to a copy. */
export async function checkAndUpgrade(copy: string): Promise<void> {
  await withSqlite(copy, async (backup) => {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(backup);
    if (rows[0]?.quick_check !== "ok") throw new Error("it is damaged");
    if (!(await storedFormat(backup))) throw new Error("it is not a backup of this site");
    await migrate(backup, upgrade);
  });
}

/** Everything of the owner's that a restore would replace, in words. */
async function holdings(db: Database): Promise<string[]> {
  const found: string[] = [];
  for (const table of tablesThatAre("copied", "access")) {
    const { holds } = tableClasses[table];
    const count = holds && (await countRows(db.selectFrom(table)));
    if (count) found.push(counted(count, holds));
  }
  const stored = await db.selectFrom("site_state").select("id").where("value", "!=", "[]").execute();
  for (const [name, state] of Object.entries(stateClasses))
    if ("holds" in state && stored.some(({ id }) => id === name)) found.push(state.holds);
  return found;
}

export interface Restored {
  counts: RecordCounts;
  /** What became of erased and deleted leads, who can now log in, and who is told of a lead. */
  report: string;
}

function replaceRecords(backup: Database, database: Database, config: Config, force: boolean): Promise<Restored> {
  return database.transaction().execute(async (db) => {
    await liftTimeLimits(db);
    // On a new server, setup's invitation gives way to the backup's team.
    if (await awaitsFirstOwner(db)) {
      await db.deleteFrom("staff").execute();
      await writeState(db, "sharedPasswordOff", undefined);
    }
    const present = force ? [] : await holdings(db);
    if (present.length > 0)
      throw new OwnerError(
        `The database already holds ${present.join(", ")}. Back it up, then add --force to replace them.`,
      );
    const changes = await catchUp(backup, db);
    const kept = await hasTeamOfItsOwn(db);
    const disabled = kept ? await copyKeepingAccess(backup, db) : await copyRecords(backup, db).then(() => []);
    const access = await describeAccess(db, config, kept, disabled);
    return { counts: await countRecords(db), report: [...changes, access].join("\n") };
  });
}

/** Fills the configured database, in one transaction, from a copy that has been through `checkAndUpgrade`. */
export async function restoreCopy(config: Config, copy: string, force: boolean): Promise<Restored> {
  const db = await openDatabase(config, upgrade);
  return withSqlite(copy, (backup) => replaceRecords(backup, db, config, force)).finally(() => db.destroy());
}

export function restore(config: Config, file: string, force: boolean): Promise<Restored> {
  return withScratchFile(tmpdir(), async (copy) => {
    try {
      await copyFile(file, copy);
      await chmod(copy, 0o600);
      await checkAndUpgrade(copy);
    } catch (error) {
      throw new OwnerError(`${file} cannot be restored: ${reasonOf(error)}`);
    }
    return restoreCopy(config, copy, force);
  });
}
