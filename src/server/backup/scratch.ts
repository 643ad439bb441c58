// A working copy of the leads is out of erasure's reach, so it must not outlive its command, however that ends.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";

const everything = { recursive: true, force: true, maxRetries: 5 };
const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A killed process can tidy nothing, but its pipes close. This one waits at the other end of one. */
const janitorProgram = `process.stdin.resume().on("close", () =>
  require("node:fs").rmSync(process.argv[1], ${JSON.stringify(everything)}))`;

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Removes what a power cut left in `parent`. Another user's leftovers are not ours to remove. */
export async function sweepScratch(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const pid = /^\.breakwater-(\d+)-[0-9a-f]{12}$/.exec(name)?.[1];
    if (pid && hasEnded(Number(pid))) await rm(join(parent, name), everything).catch(() => {});
  }
}

/** Lends a path in a private folder under `parent`. The folder also takes the journals that SQLite makes beside it. */
export async function withScratchFile<Result>(parent: string, use: (path: string) => Promise<Result>): Promise<Result> {
  await sweepScratch(parent);
  const folder = resolve(parent, `.breakwater-${process.pid}-${randomBytes(6).toString("hex")}`);
  const janitor = spawn(process.execPath, ["-e", janitorProgram, folder], {
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "inherit"],
  });
  await once(janitor, "spawn");
  // A service manager signals the janitor too. The signal is raised again because `exit` would wait for SQLite.
  const interrupt = (signal: NodeJS.Signals): void => {
    rmSync(folder, everything);
    process.kill(process.pid, signal);
  };
  for (const signal of signals) process.once(signal, interrupt);
  try {
    await mkdir(folder, { mode: 0o700 });
    return await use(join(folder, "copy.part"));
  } finally {
    await rm(folder, everything);
    janitor.kill();
    for (const signal of signals) process.off(signal, interrupt);
  }
}
