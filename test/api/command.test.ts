import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { adminPassword } from "../support/client";
import { engines, freshStorage, isAvailable } from "../support/databases";
import { seedLeads } from "../support/seed";
import { runBreakwater, startSiteProcess } from "../support/site-process";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

async function breakwater(args, env = {}, options = {}) {
  const run = runBreakwater(args, env, options);
  return { code: await run.exited, output: run.output };
}

async function storage(engine) {
  const fresh = await freshStorage(engine);
  onTestFinished(fresh.remove);
  return { ...fresh, env: { ...fresh.env, ADMIN_PASSWORD: adminPassword } };
}

async function everythingIn(app) {
  const admin = await app.logIn();
  const read = async (path) => (await admin("GET", `/api/admin/${path}`)).body;
  const contacts = await read("submissions");
  return {
    contacts,
    quotes: await read("pentest-submissions"),
    newest: await read(`leads/${contacts[0].id}`),
    subscribers: await read("subscribers"),
    summary: await read("summary"),
  };
}

describeOnBothDatabases("the command", (engine) => {
  test("a backup of a running site restores to the same leads, notes and subscribers on either database", async () => {
    const SITE_URL = "http://localhost:3000";
    const app = await startApp(engine, { SITE_URL });
    await seedLeads(app.env, 600);
    const { body: lead } = await app.sendContact();
    await app.subscribe({ email: "reader@example.org" });
    await expect
      .poll(() => app.db.selectFrom("outbox").select("id").where("state", "=", "waiting").execute())
      .toEqual([]);
    await app.call("POST", /\/newsletter\/confirm\S+/.exec(app.smtp.to("reader@example.org")[0].text)[0]);
    await (await app.logIn())("POST", `/api/admin/leads/${lead.id}/notes`, { text: "Called; está interesado." });
    const before = await everythingIn(app);

    const file = join((await storage()).folder, "it's a backup.sqlite");
    expect(await breakwater(["backup", file], app.env)).toMatchObject({
      code: 0,
      output: expect.stringContaining("601 leads, 1 note, 1 subscriber"),
    });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(await breakwater(["backup", file], app.env)).toMatchObject({
      code: 1,
      output: expect.stringContaining("already exists"),
    });

    for (const target of engines.filter(isAvailable)) {
      const { env } = await storage(target);
      await seedLeads(env, 2);
      expect(await breakwater(["restore", file], env)).toMatchObject({
        code: 1,
        output: expect.stringMatching(/holds 2 leads.*--force/),
      });
      expect((await breakwater(["restore", file, "--force"], env)).code).toBe(0);
      const restored = await startAppWith({ ...env, SITE_URL });
      expect(await everythingIn(restored)).toEqual(before);
    }
  });

  test("a database from a newer release is refused and left as it was", async () => {
    const app = await startApp(engine);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(app.db);
    await app.close();
    const file = join(app.config.dataDir, "leads.sqlite");
    const bytes = () => existsSync(file) && readFileSync(file).toString("base64");
    const before = bytes();
    for (const command of ["start", "check"]) {
      expect(await breakwater([command], app.env)).toMatchObject({
        code: 1,
        output: expect.stringContaining("newer release (format 999-future)"),
      });
    }
    expect(bytes() === before).toBe(true);
  });

  test("check tests the database and the mail server, and prints the checklist", async () => {
    const app = await startApp(engine);
    expect(await breakwater(["check"], app.env)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/ok +Database.*ok +Mail.*to do +Public address/s),
    });
    await app.smtp.stop();
    expect(await breakwater(["check"], app.env)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/FAILED +Mail.*SMTP_URL/),
    });
  });
});

test("a file that is not a backup is refused before anything is touched", async () => {
  const { folder, env } = await storage();
  for (const [name, content] of [
    ["empty", ""],
    ["leads.csv", "Date,Name\n".repeat(100)],
  ])
    writeFileSync(join(folder, name), content);
  for (const name of ["empty", "leads.csv", "missing"]) {
    expect(await breakwater(["restore", join(folder, name)], env)).toMatchObject({
      code: 1,
      output: expect.stringMatching(/^[^\n]+cannot be restored[^\n]+\n$/),
    });
  }
  expect(existsSync(env.DATA_DIR)).toBe(false);
});

test("help, version and misuse", async () => {
  expect((await breakwater(["--help"])).output).toMatch(/start.*check.*backup FILE.*restore FILE/s);
  expect(await breakwater(["--version"])).toEqual({ code: 0, output: `${version}\n` });
  for (const args of [["serve"], ["restore"], ["start", "--port=1"]])
    expect(await breakwater(args)).toMatchObject({ code: 1, output: expect.stringContaining("--help") });
});

test("a first start prints a password that works; later starts name its private file", async () => {
  const { env } = await storage();
  const site = await startSiteProcess({ ...env, ADMIN_PASSWORD: "" });
  onTestFinished(() => site.stop());
  const password = /Password: +(\S+)/.exec(site.run.output)[1];
  expect(await breakwater(["start"], site.env)).toMatchObject({
    code: 1,
    output: expect.stringMatching(/^Cannot listen.*PORT/),
  });
  expect(await site.stop()).toBe(0);

  await site.start();
  const file = join(env.DATA_DIR, "admin-password");
  expect(site.run.output).toContain(file);
  expect(site.run.output).not.toContain(password);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await site.logIn(password);
});

test("stopping the npm that started the site stops the site", async () => {
  const { folder, env } = await storage();
  const scripts = { start: `node "${resolve("bin/breakwater.js")}" start` };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ scripts }));
  const site = await startSiteProcess(env, { cwd: folder, command: ["npm"] });
  await site.stop();
  expect(site.run.output).toContain('"stopping"');
});

test("a .env from Windows is read, the environment wins over it, and plain http on a public host is warned of", async () => {
  const { folder } = await storage();
  writeFileSync(join(folder, ".env"), '\uFEFFSITE_URL="http://www.example.com/" \r\nPORT=1\r\nSMPT_URL=x\r\n');
  const site = await startSiteProcess({}, { cwd: folder });
  onTestFinished(() => site.stop());
  expect((await site.call("GET", "/robots.txt")).text).toContain("http://www.example.com/sitemap.xml");
  expect(site.run.output).toContain("no such setting: SMPT_URL");
  expect(site.run.output).toContain("needs HTTPS");
});
