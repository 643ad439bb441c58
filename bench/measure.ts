import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { freshStorage } from "../test/support/databases";
import { seedLeads } from "../test/support/seed";
import { type SiteProcess, startSiteProcess } from "../test/support/site-process";
import { startSmtp } from "../test/support/smtp";

export interface Row {
  what: string;
  target: string;
  measured: string;
  met: boolean;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
export const whole = (value: number): string => Math.round(value).toLocaleString("en-US");

export async function milliseconds(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The resident memory of the server, or of its child, in MB, now and at its highest. Linux only. */
export function memoryOf(site: SiteProcess, pid = site.run.child.pid): { now: number; peak: number } {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const megabytes = (name: string): number => (Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  return { now: megabytes("VmRSS"), peak: megabytes("VmHWM") };
}

/** The built site on SQLite, with a real SMTP server and this many generated leads. */
export async function withSite<Result>(leads: number, use: (site: SiteProcess) => Promise<Result>): Promise<Result> {
  const [storage, smtp] = await Promise.all([freshStorage(), startSmtp()]);
  await seedLeads(storage.env, leads);
  const site = await startSiteProcess(
    { ...storage.env, SMTP_URL: smtp.url, TRUST_PROXY: "1" },
    { command: [resolve("bin/breakwater.js")] },
  );
  try {
    return await use(site);
  } finally {
    await site.stop();
    await smtp.stop();
    await storage.remove();
  }
}

/** Asks for the home page, one request after another, for as long as `action` runs. */
export async function whileVisiting(
  site: SiteProcess,
  action: () => Promise<unknown>,
): Promise<{ failed: number; slowestMs: number }> {
  await site.call("GET", "/");
  const visits = { failed: 0, slowestMs: 0 };
  let busy = true;
  const work = action().finally(() => {
    busy = false;
  });
  while (busy) {
    const took = await milliseconds(async () => {
      if ((await site.call("GET", "/")).status !== 200) visits.failed++;
    });
    visits.slowestMs = Math.max(visits.slowestMs, took);
  }
  await work;
  return visits;
}
