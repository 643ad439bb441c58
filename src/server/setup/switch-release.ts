// No visitor reaches a new release until it has proved itself, so going back to the backup can lose no lead.
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { paths } from "~/site/paths";
import type { Config } from "../config/config";
import { sqlitePath } from "../db/database";
import { OwnerError, reasonOf } from "../owner-error";
import { minute, second } from "../time";
import { type Files, type Machine, places, run, tryToRun } from "./machine";
import { commandIn, currentRelease, makeCurrent, placeOf, type Release } from "./release";
import { addressOf, upstreamFiles } from "./system-files";

export interface Switch {
  machine: Machine;
  release: Release;
  config: Config;
  units: Files;
}

export const systemctl = (...args: string[]): string => run(["systemctl", ...args]);

/** Waits through a long migration, but not for a service that has already ended once. */
async function requireHealth(config: Config): Promise<void> {
  const mainProcess = (): string => systemctl("show", "--value", "--property=MainPID", "breakwater");
  const statusOf = (path: string): Promise<number | undefined> =>
    fetch(`http://${addressOf(config)}${path}`, { signal: AbortSignal.timeout(20 * second) }).then(
      ({ status }) => status,
      () => undefined,
    );
  const [started, deadline] = [mainProcess(), Date.now() + 10 * minute];
  const isStarting = (): boolean => started !== "0" && mainProcess() === started && Date.now() < deadline;
  while (isStarting() && !(await statusOf("/healthz"))) await delay(second / 4);
  const statuses = await Promise.all(["/healthz", "/", paths.admin].map(statusOf));
  if (statuses.every((status) => status === 200)) return;
  const log = tryToRun(["journalctl", "--unit=breakwater", "--lines=15", "--output=cat", "--no-pager"]);
  throw new OwnerError(`The site did not pass its health check. Its log ends:\n${log}`);
}

async function restart(config: Config): Promise<void> {
  systemctl("daemon-reload");
  systemctl("restart", "breakwater");
  await requireHealth(config);
}

function setDoor({ machine, release, config }: Switch, closed: boolean): void {
  machine.write(upstreamFiles(release.packageFolder, config, { closed }));
  systemctl("reload", "nginx");
}

/** The release that wrote the data is the one that knows its format. */
function backUp({ machine, release }: Switch, file: string): void {
  const byHand = machine.has(`${places.units}/breakwater.service`) && tryToRun(["breakwater", "--version"]);
  const fallback = byHand ? ["breakwater"] : commandIn(placeOf(release));
  machine.runAsSite([...(currentRelease(machine) ? commandIn(places.current) : fallback), "backup", file]);
}

/** While the old release serves. Mail and the captcha are left out, so that their being down holds nothing up. */
export function tryOnCopy(change: Switch): void {
  const { machine, release } = change;
  const folder = join(places.backups, "trial");
  const remove = (): string => machine.runAsSite(["rm", "-rf", folder]);
  remove();
  try {
    machine.makeFolder(folder, 0o700);
    backUp(change, join(folder, "leads.sqlite"));
    const apart = { DATA_DIR: folder, DATABASE_URL: "", SMTP_URL: "", CAPTCHA_PROVIDER: "altcha" };
    machine.runAsSite([...commandIn(placeOf(release)), "check"], apart);
  } catch (error) {
    throw new OwnerError(`${reasonOf(error)}\n\nThe trial on a copy failed, so the site stays on its old release.`);
  } finally {
    remove();
  }
}

/** For a site with no data yet, or one that stays on its release. */
export async function startRelease(change: Switch): Promise<undefined> {
  change.machine.write(change.units);
  makeCurrent(change.machine, change.release.name);
  await restart(change.config);
  setDoor(change, false);
}

function putDataBack({ machine, config }: Switch, backup: string): void {
  const file = sqlitePath(config);
  machine.runAsSite(["cp", backup, `${file}.back`]);
  machine.runAsSite(["rm", "-f", `${file}-wal`, `${file}-shm`]);
  machine.runAsSite(["mv", `${file}.back`, file]);
}

/** Answers with the backup that it made. */
export async function upgradeRelease(change: Switch): Promise<string> {
  const { machine, release, config, units } = change;
  const previous = currentRelease(machine);
  const backup = join(places.backups, `before-upgrade-${new Date().toISOString().replace(/\D/g, "")}.sqlite`);
  // A lost connection or Ctrl-C must not leave the site stopped.
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"]) process.on(signal, () => {});
  let formerUnits: Files | undefined;
  try {
    setDoor(change, true);
    tryToRun(["systemctl", "stop", "breakwater-backup"]);
    if (machine.has(`${places.units}/breakwater.service`)) systemctl("stop", "breakwater");
    backUp(change, backup);
    formerUnits = machine.write(units);
    makeCurrent(machine, release.name);
    await restart(config);
    return backup;
  } catch (error) {
    console.error(`${reasonOf(error)}\nGoing back to the old release.`);
    if (formerUnits) {
      systemctl("stop", "breakwater");
      if (!config.databaseUrl) putDataBack(change, backup);
      machine.write(formerUnits);
      makeCurrent(machine, previous);
    }
    await restart(config).catch((again: unknown) => {
      const safe = machine.has(backup) ? `Every lead is in ${backup}.` : "The data has not been touched.";
      throw new OwnerError(`${reasonOf(again)}\n\nTHE SITE IS DOWN. ${safe} See Upgrades in docs/deployment.md.`);
    });
    throw new OwnerError("The upgrade failed. The old release is serving again, with every lead.");
  } finally {
    setDoor(change, false);
  }
}
