import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parseConfig } from "~/server/config/config";
import { openDatabase, sqlitePath } from "~/server/db/database";
import { storeFile } from "~/server/files/file-store";
import { samplePdf } from "../test/support/attachments";
import { contactFields, newVisitorAddress } from "../test/support/client";
import { runBreakwater, type SiteProcess } from "../test/support/site-process";
import { milliseconds, type Row, whole, withSite } from "./measure";

let sent = 0;

/** Sends one form after another for as long as `action` runs. */
async function whileSending(site: SiteProcess, what: string, action: () => Promise<string>): Promise<Row> {
  let result: string | undefined;
  let slowestMs = 0;
  const took = milliseconds(async () => {
    result = await action();
  });
  do {
    const body = { ...contactFields, message: `Inquiry number ${++sent}`, captchaToken: await site.solveCaptcha() };
    const headers = { "x-forwarded-for": newVisitorAddress() };
    const waited = await milliseconds(async () => {
      const { status, text } = await site.call("POST", "/api/contact", body, headers);
      if (status !== 201) throw new Error(`${what}: a form was answered ${status}: ${text}`);
    });
    slowestMs = Math.max(slowestMs, waited);
    await delay(100);
  } while (!result);
  return {
    what: `Slowest form during ${what}`,
    target: "Under 1 s",
    measured: `${whole(slowestMs)} ms (${result} in ${whole((await took) / 1000)} s)`,
    met: slowestMs < 1000,
  };
}

export function benchBulk(): Promise<Row[]> {
  return withSite(1000, async (site) => {
    const admin = await site.logIn();
    const config = parseConfig(site.env);
    const megabytes = (): number => statSync(sqlitePath(config)).size / 1e6;
    const db = await openDatabase(config);
    const leads = await db.selectFrom("leads").select("id").limit(80).execute();
    const pdf = samplePdf(25 * 1024 * 1024);
    for (const { id } of leads)
      await db.transaction().execute((turn) => storeFile(turn, { id, name: "rfp.pdf", lead_id: id }, [pdf]));
    await db.destroy();

    const bulk = async (change: object): Promise<string> =>
      `${(await admin("POST", "/api/admin/leads/bulk", { leads, ...change })).body.done} done`;
    const actions: Record<string, () => Promise<string>> = {
      "a bulk change of 80 leads": () => bulk({ status: "lost" }),
      "a backup of 2 GB": async () =>
        `exit ${await runBreakwater(["backup", join(config.dataDir, "..", "backup.sqlite")], site.env).exited}`,
      "the deletion of 80 leads with 25 MB each": () => bulk({ remove: true }),
      async "the shrinking that follows"() {
        for (let waited = 0; waited < 300 && megabytes() > 20; waited++) await delay(1000);
        return `to ${whole(megabytes())} MB`;
      },
      async "an import of 50,000 rows"() {
        const message = "We’d like a quote for the two sites. ".repeat(9);
        const rows = Array.from({ length: 50_000 }, (_, row) => `Al,al${row}@example.org,${message}\n`);
        const response = await fetch(`${site.origin}/api/admin/leads/import`, {
          method: "POST",
          headers: { cookie: admin.cookie, "content-type": "text/csv" },
          body: `Name,Email,Message\n${rows.join("")}`,
        });
        return `${whole((await response.json()).added)} added`;
      },
      "an export of them": async () => `${whole((await admin("GET", "/api/admin/leads")).body.length)} leads`,
      "the erasure of an address": async () =>
        `${(await admin("POST", "/api/admin/erase", { email: "al7@example.org" })).body.leads} erased`,
    };
    const rows: Row[] = [];
    for (const [what, action] of Object.entries(actions)) rows.push(await whileSending(site, what, action));
    return rows;
  });
}
