import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { backUpToRepository, restoreLatest } from "~/server/backup/nightly";
import { listSnapshots, ours, restic } from "~/server/backup/repository";
import { parseConfig } from "~/server/config/config";
import { readState } from "~/server/db/site-state";
import { openFile } from "~/server/files/file-store";
import { sendWithFiles } from "../support/attachments";
import { freshStorage } from "../support/databases";
import { reportFreeDisk } from "../support/free-disk";
import { seedLeads } from "../support/seed";
import { runBreakwater } from "../support/site-process";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const PATH = String(process.env.PATH);
const BACKUP_PASSWORD = "a $ecret 'phrase'";

async function storage(engine?) {
  const fresh = await freshStorage(engine);
  onTestFinished(fresh.remove);
  return fresh;
}

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, String(name)))
    .filter((path) => statSync(path).isFile());
const bytesUnder = (folder) => filesUnder(folder).reduce((sum, path) => sum + statSync(path).size, 0);

describe.skipIf(spawnSync("restic", ["version"]).error)("with restic", () => {
  describeOnBothDatabases("nightly backups", (engine) => {
    test("store a file once, and bring everything back after the data is destroyed", async () => {
      const backups = { PATH, BACKUP_TO: join((await storage()).folder, "it's here"), BACKUP_PASSWORD };
      const app = await startApp(engine, backups);
      const pdf = Buffer.concat([Buffer.from("%PDF-1.7\n"), randomBytes(4_000_000)]);
      expect((await sendWithFiles(app, { "scope.pdf": pdf })).status).toBe(201);
      expect(await backUpToRepository(app.config)).toMatch(/^Saved 1 lead.*found it whole/s);
      const firstNight = bytesUnder(backups.BACKUP_TO);

      await seedLeads(app.env, 100);
      expect(await backUpToRepository(app.config)).not.toMatch(/found it whole|not removed/);
      expect(firstNight).toBeGreaterThan(pdf.length);
      expect(bytesUnder(backups.BACKUP_TO) - firstNight).toBeLessThan(pdf.length / 10);
      const leadsOf = ({ db }) => db.selectFrom("leads").select(["id", "reference"]).orderBy("id").execute();
      const leads = await leadsOf(app);
      await app.close();
      rmSync(app.config.dataDir, { recursive: true });

      const rebuilt = await startAppWith({ ...(await storage(engine)).env, ...backups });
      await expect(backUpToRepository(rebuilt.config)).rejects.toThrow("holds the backups of another database");
      expect(await restoreLatest(rebuilt.config)).toMatch(/^Restored 101 leads/);
      expect(await leadsOf(rebuilt)).toEqual(leads);
      const { id } = await rebuilt.db.selectFrom("files").select("id").executeTakeFirstOrThrow();
      expect(pdf.equals(await buffer((await openFile(rebuilt.db, id)).stream))).toBe(true);
      expect(await readState(rebuilt.db, "backupProblem")).toBeUndefined();
      expect((await listSnapshots(rebuilt.config))[0].tags).toEqual([await readState(rebuilt.db, "backupSeries")]);
      expect(readdirSync(rebuilt.config.dataDir).filter((name) => name.startsWith("."))).toEqual([]);
    });
  });

  test("a local repository outlives a killed run, drops old backups, and leaves room for leads", async () => {
    const app = await startApp("SQLite", { PATH });
    const { config } = app;
    const { folder } = await storage();
    await app.sendContact();
    const run = runBreakwater(["backup"], app.env);
    expect(await run.exited, run.output).toBe(0);
    expect(run.output).toContain("on the site's own disk");
    const password = readFileSync(join(config.dataDir, "backup-password"), "utf8");
    expect(run.output).not.toContain(password);

    const [{ tags }] = await listSnapshots(config);
    mkdirSync(join(folder, "files"));
    const saveAPart = (...more) => restic(config, ["backup", ...ours, "--tag", tags[0], ...more, "."], { cwd: folder });
    await saveAPart("--time", "2020-01-01 03:00:00");
    await saveAPart();
    await expect(restoreLatest(config, true)).resolves.toMatch(/was cut off.*Restored 1 lead/s);

    const repository = join(config.dataDir, "backups");
    const env = { PATH, RESTIC_REPOSITORY: repository, RESTIC_PASSWORD: password };
    const killed = spawn("restic", ["--no-cache", "backup", "--stdin"], { env });
    const locks = () => readdirSync(join(repository, "locks")).filter((name) => /^[\da-f]{64}$/.test(name));
    await expect.poll(locks).toHaveLength(1);
    killed.kill("SIGKILL");
    await once(killed, "close");
    expect(await backUpToRepository(config)).not.toContain("not removed");
    expect(locks()).toEqual([]);
    expect((await listSnapshots(config)).map(({ time }) => time).join()).not.toContain("2020-");

    reportFreeDisk(1024 ** 3);
    await expect(backUpToRepository(config)).rejects.toThrow("leave room for leads");
    expect(await readState(app.db, "backupProblem")).toContain("leave room for leads");
    reportFreeDisk(1000);
    await expect(restoreLatest(config, true)).rejects.toThrow(/was not restored. It needs \d+ MB free/);

    const wrong = parseConfig({ ...app.env, BACKUP_TO: repository, BACKUP_PASSWORD });
    await expect(restoreLatest(wrong)).rejects.toThrow("BACKUP_PASSWORD does not open");
  });
});

test("the storage's variables reach restic from .env, and no secret is in its arguments or our output", async () => {
  const { folder, env } = await storage();
  const script =
    '#!/bin/sh\necho "$@" >arguments\necho "$RESTIC_REPOSITORY $B2_ACCOUNT_KEY [$SMTP_PASSWORD]" >&2\nexit 1\n';
  writeFileSync(join(folder, "restic"), script, { mode: 0o700 });
  writeFileSync(
    join(folder, ".env"),
    "BACKUP_TO=rest:http://me:hunter2@127.0.0.1/site\nBACKUP_PASSWORD=hunter3\nB2_ACCOUNT_KEY=hunter4\nSMTP_PASSWORD=hunter5",
  );
  const run = runBreakwater(["restore", "latest"], { ...env, PATH: folder }, { cwd: folder });
  expect(await run.exited).toBe(1);
  expect(run.output).toContain("rest:http://127.0.0.1/site B2_ACCOUNT_KEY []");
  expect(run.output + readFileSync(join(folder, "arguments"), "utf8")).not.toMatch(/hunter|Ignored/);
});
