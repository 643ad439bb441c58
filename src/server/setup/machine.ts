// The server as setup changes it: its files and its programs. No shell is involved, so a value is only ever text.
// biome-ignore-all lint/style/noProcessEnv: setup hands its environment on to the programs that it runs.
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync, lchownSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { OwnerError, reasonOf } from "../owner-error";

export const places = {
  home: "/var/lib/breakwater",
  settings: "/var/lib/breakwater/.env",
  backups: "/var/backups/breakwater",
  away: "/var/www/breakwater",
  challenges: "/var/www/html",
  releases: "/opt/breakwater/releases",
  current: "/opt/breakwater/current",
  units: "/etc/systemd/system",
  certificate: "/etc/letsencrypt/live/breakwater/fullchain.pem",
};

/** Where systemd looks for programs. */
export const systemPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

/** By path. A file with no text should not exist. */
export type Files = Record<string, string | undefined>;

/** Answers with all that the program printed, which is also what a failure says. */
export function run([program = "", ...args]: string[], options: SpawnSyncOptions = {}): string {
  const env = options.env ?? { ...process.env, PATH: `${process.env.PATH}:${systemPath}` };
  const { status, error, stdout, stderr } = spawnSync(program, args, { ...options, env, encoding: "utf8" });
  const printed = error ? reasonOf(error) : `${stdout}${stderr}`.trim();
  if (status !== 0) throw new OwnerError(`${[program, ...args].join(" ")} failed:\n${printed}`);
  return printed;
}

export function tryToRun(command: string[]): string | undefined {
  try {
    return run(command);
  } catch {
    return undefined;
  }
}

export class Machine {
  /** With a `root`, files go under that folder and belong to whoever runs setup. */
  constructor(readonly root?: string) {}

  path(place: string): string {
    return join(this.root ?? "/", place);
  }

  has(place: string): boolean {
    return existsSync(this.path(place));
  }

  read(place: string): string | undefined {
    return this.has(place) ? readFileSync(this.path(place), "utf8") : undefined;
  }

  private siteUser(): { uid: number; gid: number } | undefined {
    if (this.root) return undefined;
    return { uid: Number(run(["id", "-u", "breakwater"])), gid: Number(run(["id", "-g", "breakwater"])) };
  }

  /** A folder of the site's user. One that exists is left as it is. */
  makeFolder(place: string, mode: number): void {
    if (this.has(place)) return;
    const [path, user] = [this.path(place), this.siteUser()];
    mkdirSync(dirname(path), { recursive: true });
    mkdirSync(path, { mode });
    if (user) lchownSync(path, user.uid, user.gid);
  }

  /** Replaces each file whole, and answers with what would put them back. Only the site's user may read secret ones. */
  write(files: Files, { secret = false } = {}): Files {
    const before = Object.fromEntries(Object.keys(files).map((place) => [place, this.read(place)]));
    for (const [place, text] of Object.entries(files)) {
      const path = this.path(place);
      if (text === undefined) {
        rmSync(path, { force: true });
        continue;
      }
      // Hidden, or nginx would read one that a crash left behind.
      const partial = join(dirname(path), ".breakwater-partial");
      const user = secret ? this.siteUser() : undefined;
      const mode = secret ? (user ? 0o640 : 0o600) : 0o644;
      mkdirSync(dirname(path), { recursive: true });
      rmSync(partial, { force: true });
      writeFileSync(partial, text, { flag: "wx", mode, flush: true });
      if (user) lchownSync(partial, 0, user.gid);
      renameSync(partial, path);
    }
    return before;
  }

  /** Runs a program as the service would: as its user, in its folder, and with no setting from this shell. */
  runAsSite(command: string[], settings: Record<string, string> = {}): string {
    const cwd = this.path(places.home);
    return run(command, { ...this.siteUser(), cwd, env: { PATH: systemPath, HOME: cwd, ...settings } });
  }
}
