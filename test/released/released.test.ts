import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { day } from "~/server/time";
import { adminPassword } from "../support/client";
import { engines, freshStorage, runOnPostgres } from "../support/databases";
import { runBreakwater } from "../support/site-process";
import { startSmtp } from "../support/smtp";
import { describeOnBothDatabases, startAppWith } from "../support/test-app";
import { readPages } from "./record-content";

const formats = readdirSync(import.meta.dirname).filter((name) => /^\d{3}-/.test(name));

async function copyDatabase(folder, { DATA_DIR, DATABASE_URL }) {
  // Lines that start with a backslash are commands for psql.
  if (DATABASE_URL)
    return runOnPostgres(readFileSync(join(folder, "dump.sql"), "utf8").replace(/^\\.*/gm, ""), DATABASE_URL);
  mkdirSync(DATA_DIR);
  copyFileSync(join(folder, "leads.sqlite"), join(DATA_DIR, "leads.sqlite"));
}

async function restoreBackup(folder, env) {
  const run = runBreakwater(["restore", join(folder, "backup.sqlite")], { ...env, ADMIN_PASSWORD: adminPassword });
  expect(await run.exited, run.output).toBe(0);
}

/** No release promised an order for changes made at one instant, or for the pages that use a picture. */
function inOneOrder(answer) {
  const sorted = (list, keyOf) => list.toSorted((one, other) => keyOf(one).localeCompare(keyOf(other)));
  return JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "timeline") return sorted(value, ({ at, text }) => at + text);
    return key === "usedIn" ? sorted(value, ({ id }) => id) : value;
  });
}

/** Starts the site on recorded data, with the calendar set to `daysLater` days after it was recorded. */
async function open(engine, folder, load, daysLater) {
  const record = inOneOrder(JSON.parse(readFileSync(join(folder, "record.json"), "utf8")));
  const [storage, smtp] = await Promise.all([freshStorage(engine), startSmtp()]);
  onTestFinished(async () => {
    vi.useRealTimers();
    await smtp.stop();
    await storage.remove();
  });
  await load(folder, storage.env);
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.parse(record.time) + daysLater * day });
  const app = await startAppWith({ ...storage.env, SMTP_URL: smtp.url, SITE_URL: "http://localhost" });
  const admin = await app.logIn();
  const read = async (path) => inOneOrder((await admin("GET", `/api/admin/${path}`)).body);
  const timesSent = ({ id }) => smtp.mails.filter(({ messageId }) => messageId.includes(id)).length;
  return { app, record, read, timesSent };
}

/** Leaves out what sending the waiting mail changes. */
function lasting(answer) {
  return JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "undelivered") return undefined;
    return value?.state === "waiting" ? { id: value.id, kind: value.kind } : value;
  });
}

describeOnBothDatabases("released data", (engine) => {
  const cases = formats.flatMap((format) =>
    [
      { what: "database", writer: engine, load: copyDatabase },
      ...engines.map((writer) => ({ what: `backup of ${writer}`, writer, load: restoreBackup })),
    ].map((source) => ({ ...source, format, folder: join(import.meta.dirname, format, source.writer.toLowerCase()) })),
  );

  describe.for(cases)("$format, the $what", ({ folder, load }) => {
    test("is whole, its waiting mail is sent and its newsletter links work", async () => {
      const { app, record, read, timesSent } = await open(engine, folder, load, 0);
      for (const [path, answer] of Object.entries(record.answers))
        expect(await read(path), path).toMatchObject(lasting(answer));
      await expect.poll(() => record.waitingMail.map(timesSent)).toEqual(record.waitingMail.map(() => 1));

      const pages = join(folder, "../pages.json");
      if (existsSync(pages)) expect(await readPages(app)).toEqual(JSON.parse(readFileSync(pages, "utf8")));

      expect((await app.call("POST", record.unconfirmed.confirm)).status).toBe(200);
      expect((await app.call("POST", record.confirmed.unsubscribe)).status).toBe(200);
      expect(await read("subscribers")).toMatchObject([{ email: record.unconfirmed.email }]);
      expect((await app.sendContact()).status).toBe(201);
    });

    test("keeps its leads, notes and subscribers ten years on, and staff are still told", async () => {
      const { record, read, timesSent } = await open(engine, folder, load, 3650);
      const notifications = record.waitingMail.filter(({ kind }) => kind === "notification");
      await expect.poll(() => notifications.map(timesSent)).toEqual([1, 1]);
      const { overview: _recentWeeks, ...answers } = record.answers;
      for (const [path, answer] of Object.entries(answers)) {
        const unpruned = JSON.parse(JSON.stringify(answer), (key, value) => (key === "deliveries" ? undefined : value));
        expect(await read(path), path).toMatchObject(lasting(unpruned));
      }
    });
  });
});
