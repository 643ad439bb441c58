import { resolve } from "node:path";
import { Writable } from "node:stream";
import { describe, onTestFinished } from "vitest";
import { createApp } from "~/server/app";
import { parseConfig } from "~/server/config/config";
import { shippedSite } from "~/server/content/shipped";
import { upgrade } from "~/server/content/upgrade";
import { openDatabase } from "~/server/db/database";
import { readBuiltFiles } from "~/server/pages/built-assets";
import { adminPassword, clientFor, staffAddress } from "./client";
import { type Engine, engines, freshStorage, isAvailable } from "./databases";
import { freePort } from "./ports";
import { startSmtp } from "./smtp";

/** Runs the same tests on SQLite and, where there is one, on PostgreSQL. */
export function describeOnBothDatabases(title: string, tests: (engine: Engine) => void) {
  for (const engine of engines) describe.skipIf(!isAvailable(engine))(`${title} on ${engine}`, () => tests(engine));
}

const files = readBuiltFiles(resolve("dist/client"));
/** A site is frozen, so every app can start from the same one. */
const shipped = shippedSite();

/** The app inside the test's own process, listening on loopback until the test ends. */
export async function startAppWith(settings: Record<string, string>, site = shipped, beforeRoutes?) {
  const env = { ADMIN_PASSWORD: adminPassword, MAIL_TO: staffAddress, ...settings, PORT: String(await freePort()) };
  const config = parseConfig(env);
  const db = await openDatabase(config, upgrade);
  const logs: string[] = [];
  const logTo = new Writable({ write: (line, _encoding, done) => done(null, logs.push(String(line))) });
  const app = await createApp({
    config,
    site,
    db,
    adminPassword: env.ADMIN_PASSWORD,
    files,
    logTo,
    beforeRoutes,
  });
  const origin = await app.listen({ port: config.port, host: config.host });
  const close = async () => {
    app.server.closeAllConnections();
    await app.close();
  };
  onTestFinished(close);
  return { ...clientFor(origin), origin, app, env, config, db, logs, close };
}

/** The app with a fresh database and its own SMTP server. */
export async function startApp(engine: Engine = "SQLite", settings: Record<string, string> = {}) {
  const [storage, smtp] = await Promise.all([freshStorage(engine), startSmtp()]);
  onTestFinished(async () => {
    await smtp.stop();
    await storage.remove();
  });
  return { ...(await startAppWith({ ...storage.env, SMTP_URL: smtp.url, ...settings })), smtp };
}
