import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { settingNames } from "~/server/config/settings";
import { adminPassword, clientFor, staffAddress } from "./client";
import { freePort } from "./ports";

interface RunOptions {
  cwd?: string;
  /** The program and its first arguments, where it is not this checkout's build. */
  command?: string[];
}

/** Runs the built `breakwater` command with these settings and none of the developer's own. */
export function runBreakwater(args: string[], env: Record<string, string>, options: RunOptions = {}) {
  // A test's server ends too soon to repay V8's optimizer, which takes a fifth of its CPU.
  const [program, ...first] = options.command ?? [process.execPath, "--no-opt", resolve("bin/breakwater.js")];
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !settingNames.includes(name)));
  const child = spawn(program, [...first, ...args], { cwd: options.cwd ?? tmpdir(), env: { ...inherited, ...env } });
  const run = { child, output: "", exited: once(child, "close").then(([code]) => code as number | null) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      run.output += chunk;
    });
  }
  return run;
}

/** The real server as a process of its own. It can be stopped, killed and started again on the same port. */
export async function startSiteProcess(settings: Record<string, string>, options: RunOptions = {}) {
  const port = settings.PORT ?? String(await freePort());
  const origin = `http://localhost:${port}`;
  const site = {
    ...clientFor(`http://127.0.0.1:${port}`),
    origin,
    env: { PORT: port, ADMIN_PASSWORD: adminPassword, MAIL_TO: staffAddress, ...settings } as Record<string, string>,
    run: undefined as unknown as ReturnType<typeof runBreakwater>,

    async start() {
      const run = runBreakwater(["start"], site.env, options);
      site.run = run;
      await new Promise<void>((ready, failed) => {
        const watch = () => {
          if (!run.output.includes("Password:")) return;
          run.child.stdout.off("data", watch);
          ready();
        };
        run.child.stdout.on("data", watch);
        run.exited.then(() => failed(new Error(`The site did not start:\n${run.output}`)));
      });
    },
    stop(signal: NodeJS.Signals = "SIGTERM") {
      site.run.child.kill(signal);
      return site.run.exited;
    },
  };
  await site.start();
  return site;
}

export type SiteProcess = Awaited<ReturnType<typeof startSiteProcess>>;
