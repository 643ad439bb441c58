// `breakwater backup` and `breakwater restore latest`: backups that are kept in a restic repository.
import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import type { Config } from "../config/config";
import { inspectDatabase, requireDatabase } from "../db/database";
import { readState, writeState } from "../db/site-state";
import { withSqlite } from "../db/sqlite";
import type { Database } from "../db/tables";
import { OwnerError, reasonOf } from "../owner-error";
import { day, timeFromNow } from "../time";
import { backUp } from "./backup";
import { countRecords, describeRecords } from "./copy-records";
import { IncompleteBackup, putTogether, takeApart } from "./loose-files";
import { listSnapshots, openRepository, ours, placeOf, restic, type Snapshot, whatToKeep } from "./repository";
import { checkAndUpgrade, restoreCopy } from "./restore";
import { requireRoom, requireRoomToRestore } from "./room";
import { sweepScratch, withScratchFile } from "./scratch";

const keptDays = 30;
/** Short of a week, so that a run which starts a little early does not put it off by a night. */
const checkEveryMs = 6.5 * day;

/** Lends a snapshot as a backup file that has been checked and brought to this release's format. */
function withSnapshot<Result>(config: Config, id: string, use: (file: string) => Promise<Result>): Promise<Result> {
  return withScratchFile(config.dataDir, async (folder) => {
    await restic(config, ["restore", id, "--no-lock", "--target", folder]);
    const file = await putTogether(folder);
    await checkAndUpgrade(file);
    return use(file);
  });
}

/**
 * A database tags its snapshots, and the tag comes back with a restore. Otherwise the first night of a new, empty
 * server would become the latest backup, and in time push out the real ones.
 */
async function seriesOf(db: Database, config: Config, newest: Snapshot | undefined, force: boolean): Promise<string> {
  const series = (await readState(db, "backupSeries")) ?? randomUUID();
  if (newest && !newest.tags?.includes(series) && !force)
    throw new OwnerError(
      `${placeOf(config)} holds the backups of another database. Bring that back with "breakwater restore latest", or let this one take over with "breakwater backup --force".`,
    );
  await writeState(db, "backupSeries", series);
  return series;
}

async function checkNewest(config: Config, saved: string): Promise<void> {
  const [newest] = await listSnapshots(config);
  const found = await withSnapshot(config, String(newest?.id), (file) => withSqlite(file, countRecords)).then(
    describeRecords,
    reasonOf,
  );
  if (found !== saved) throw new OwnerError(`A trial restore did not bring back ${saved}: ${found}`);
}

async function saveAndCheck(db: Database, config: Config, force: boolean): Promise<string[]> {
  await sweepScratch(config.dataDir);
  await requireRoom(db, config);
  const series = await seriesOf(db, config, (await openRepository(config))[0], force);
  // Removes only the locks of runs that have died.
  await restic(config, ["unlock"]);
  const saved = await withScratchFile(config.dataDir, async (file) => {
    const counts = await backUp(config, file);
    const folder = `${file}s`;
    await takeApart(file, folder);
    await restic(config, ["backup", ...ours, "--tag", series, "."], { cwd: folder });
    return describeRecords(counts);
  });
  const report = [`Saved ${saved} to ${placeOf(config)}.`];
  if (((await readState(db, "backupCheckedAt")) ?? "") < timeFromNow(-checkEveryMs)) {
    await checkNewest(config, saved);
    await writeState(db, "backupCheckedAt", timeFromNow());
    report.push("Restored it into a scratch folder, and found it whole.");
  }
  await writeState(db, "backedUpAt", timeFromNow());
  await writeState(db, "backupProblem", undefined);
  return report;
}

/** Answers with what to tell the operator. How it went is stored, for the site to watch. */
export async function backUpToRepository(config: Config, force = false): Promise<string> {
  requireDatabase(config);
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  const report = await inspectDatabase(config, async (db, format = "") => {
    if (format < "005-files") throw new OwnerError("The database is empty or old. Start the site once, then back up.");
    return saveAndCheck(db, config, force).catch(async (error: unknown) => {
      await writeState(db, "backupProblem", reasonOf(error)).catch(() => {});
      throw new OwnerError(reasonOf(error));
    });
  });
  // Only after a good backup, so that a run of failures never eats the last one. Some storage forbids deleting.
  await restic(config, ["forget", ...ours, "--group-by", "host", "--keep-within", `${keptDays}d`, "--prune"]).catch(
    (error: unknown) => report.push(`Backups over ${keptDays} days old were not removed: ${reasonOf(error)}`),
  );
  return [...report, whatToKeep(config)].join("\n");
}

/** Answers with what to tell the operator. */
export async function restoreLatest(config: Config, force = false): Promise<string> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  const passedOver: string[] = [];
  for (const { id, time } of await listSnapshots(config)) {
    const name = `backup of ${time.slice(0, 16).replace("T", " ")} UTC`;
    try {
      await requireRoomToRestore(config, id);
      const { counts, report } = await withSnapshot(config, id, (file) => restoreCopy(config, file, force));
      // What a backup says of backups is from the night before.
      await inspectDatabase(config, async (db) => {
        await writeState(db, "backedUpAt", time);
        await writeState(db, "backupProblem", undefined);
      });
      return [...passedOver, `Restored ${describeRecords(counts)} from the ${name}.`, report].join("\n");
    } catch (error) {
      if (!(error instanceof IncompleteBackup))
        throw new OwnerError(`The ${name} was not restored. ${reasonOf(error)}`);
      passedOver.push(`The ${name} was cut off, and is passed over.`);
    }
  }
  throw new OwnerError(`There is no whole backup at ${placeOf(config)}. Check BACKUP_TO.`);
}
