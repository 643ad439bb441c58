// Runs restic, 0.14 or later. The repository and every secret reach it by its environment, never by its command line.
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import type { Config } from "../config/config";
import { OwnerError } from "../owner-error";
import { hour, minute } from "../time";

type BackupSettings = Pick<Config, "backup" | "dataDir">;

export interface Snapshot {
  id: string;
  time: string;
  tags?: string[];
}

/** Stands in for the server's name, which a new server does not share, and sets our snapshots apart from any others. */
export const ours = ["--host", "breakwater"];

/** The repository's folder, unless it is reached over a network. */
export function localFolder({ backup: { to }, dataDir }: BackupSettings): string | undefined {
  if (!to) return join(dataDir, "backups");
  return /^(?!local:)[a-z][a-z\d]+:/.test(to) ? undefined : resolve(to.replace(/^local:/, ""));
}

export function sharesTheDisk(settings: BackupSettings): boolean {
  const folder = localFolder(settings);
  if (!folder) return false;
  try {
    return statSync(folder).dev === statSync(settings.dataDir).dev;
  } catch {
    return true;
  }
}

const withoutLogins = (text: string): string => text.replace(/(?<=:\/\/)\S*@/g, "");

/** Fit to be shown. */
export function placeOf(settings: BackupSettings): string {
  return localFolder(settings) ?? withoutLogins(String(settings.backup.to));
}

const passwordFile = ({ dataDir }: BackupSettings): string => join(dataDir, "backup-password");
const usesPasswordFile = (settings: BackupSettings): boolean =>
  !settings.backup.to && (!settings.backup.password || existsSync(passwordFile(settings)));

function passwordOf(settings: BackupSettings): string {
  if (!usesPasswordFile(settings)) return String(settings.backup.password);
  const file = passwordFile(settings);
  if (!existsSync(file)) {
    // A new one would open nothing, and would then be used in place of BACKUP_PASSWORD.
    if (existsSync(join(placeOf(settings), "config")))
      throw new OwnerError(
        `The backups at ${placeOf(settings)} need their password. Put ${file} back, or set BACKUP_PASSWORD. If it is lost, move that folder aside to start anew.`,
      );
    mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(file, randomBytes(24).toString("base64url"), { mode: 0o600, flag: "wx", flush: true });
  }
  return readFileSync(file, "utf8").trim();
}

/** What to have at hand on the day that the server dies. */
export function whatToKeep(settings: BackupSettings): string {
  const password = usesPasswordFile(settings) ? `the password in ${passwordFile(settings)}` : "BACKUP_PASSWORD";
  return sharesTheDisk(settings)
    ? `These backups are on the site's own disk, and would be lost with it. Set BACKUP_TO to storage elsewhere. Until then, copy that folder and ${password} to another machine.`
    : "Keep a copy of the settings (.env) away from this server, as in a password manager. A restore needs BACKUP_TO, BACKUP_PASSWORD and the storage's keys, and nobody can recover a lost password.";
}

function explain(settings: BackupSettings, error: { code?: unknown; killed?: boolean; stderr?: string }): string {
  if (error.code === "ENOENT") return "restic is not installed. On Debian or Ubuntu: apt-get install restic";
  const place = placeOf(settings);
  if (/wrong password/.test(String(error.stderr))) return `BACKUP_PASSWORD does not open the backups at ${place}.`;
  const secrets = Object.entries(settings.backup.env).filter(([name]) => /KEY|SECRET|PASS|TOKEN|SAS/.test(name));
  const said = secrets
    .reduce((text, [name, value]) => text.replaceAll(value, name), withoutLogins(error.stderr ?? ""))
    .replace(/Is there a repository at.*/s, "")
    .replace(/\s+/g, " ")
    .trim()
    .slice(-400);
  return `${place} ${error.killed ? "did not answer in time" : "cannot be used"}. ${said}`.trim();
}

/** Answers with what restic printed. It retries dead storage for long, so every run has a time limit. */
export async function restic(
  settings: BackupSettings,
  args: string[],
  { cwd, timeout = 12 * hour }: { cwd?: string; timeout?: number } = {},
): Promise<string> {
  const env = {
    ...settings.backup.env,
    RESTIC_REPOSITORY: localFolder(settings) ?? settings.backup.to,
    RESTIC_PASSWORD: passwordOf(settings),
  };
  // On SIGINT it gives up its lock.
  const options = { cwd, env, timeout, killSignal: "SIGINT", maxBuffer: 2 ** 26 } as const;
  const run = promisify(execFile)("restic", ["--no-cache", "--quiet", ...args], options);
  run.child.stdin?.end();
  const { stdout } = await run.catch((error) => {
    throw new OwnerError(explain(settings, error));
  });
  return stdout;
}

/** Newest first. */
export async function listSnapshots(settings: BackupSettings): Promise<Snapshot[]> {
  const listed = await restic(settings, ["snapshots", "--json", "--no-lock", ...ours], { timeout: 2 * minute });
  const snapshots: Snapshot[] = JSON.parse(listed) ?? [];
  return snapshots
    .map((snapshot) => ({ ...snapshot, time: new Date(snapshot.time).toISOString() }))
    .sort((a, b) => b.time.localeCompare(a.time));
}

/** Proves that the repository can be opened, making it if there is none, and answers with its backups, newest first. */
export async function openRepository(settings: BackupSettings): Promise<Snapshot[]> {
  try {
    return await listSnapshots(settings);
  } catch (error) {
    if (!/unable to open (config|repo)|does not exist/.test(String(error))) throw error;
    // restic never makes one over another, so this is safe even if the storage only faltered.
    await restic(settings, ["init"], { timeout: 2 * minute });
    return [];
  }
}
