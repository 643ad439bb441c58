import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "~/server/backup/backup";
import { restore } from "~/server/backup/restore";
import { parseConfig } from "~/server/config/config";
import { openDatabase } from "~/server/db/database";
import { withSqlite } from "~/server/db/sqlite";
import { adminPassword, newVisitorAddress } from "../support/client";
import { freshStorage } from "../support/databases";
import { seedLeads } from "../support/seed";
import { runBreakwater } from "../support/site-process";
import { addMember, staffPassword, tokenOf } from "../support/staff";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

async function storage(engine?) {
  const fresh = await freshStorage(engine);
  onTestFinished(fresh.remove);
  return { ...fresh, config: parseConfig(fresh.env) };
}

async function backupOf({ config }) {
  const file = join((await storage()).folder, "backup.sqlite");
  await backUp(config, file);
  return file;
}

const logIn = async (app, body) =>
  (await app.call("POST", "/api/admin/login", body, { "x-forwarded-for": newVisitorAddress() })).status;
const useToken = async (app, { token }) =>
  (await app.call("GET", "/api/admin/summary", undefined, { authorization: `Bearer ${token}` })).status;

describeOnBothDatabases("a restore", (engine) => {
  test("brings back the leads, and none of the access that has ended since", async () => {
    const app = await startApp(engine);
    const owner = await addMember(app, await app.logIn(), "owner");
    const [leaver, demoted] = [await addMember(app, owner, "sales"), await addMember(app, owner, "owner", "Demoted")];
    const token = (await owner("POST", "/api/admin/tokens", { name: "CRM", role: "sales" })).body;
    const tell = (told) => owner("PATCH", "/api/admin/recipients", { list: "leads", email: "old@example.com", told });
    await tell(true);
    const link = (await owner("POST", `/api/admin/staff/${demoted.id}/link`)).body.inviteUrl;
    const { body: lead } = await app.sendContact();
    const file = await backupOf(app);

    const accept = (password) => app.call("POST", "/api/admin/invitations/accept", { token: tokenOf(link), password });
    await accept("a newer pass phrase");
    await owner("PATCH", `/api/admin/staff/${leaver.id}`, { disabled: true });
    await owner("PATCH", `/api/admin/staff/${demoted.id}`, { role: "editor" });
    await owner("DELETE", `/api/admin/tokens/${token.id}`);
    await owner("PATCH", "/api/admin/login-policy", { sharedPassword: false });
    await owner("POST", "/api/admin/staff", { name: "Joined", email: "joined@example.com", role: "sales" });
    await tell(false);
    await app.db.deleteFrom("leads").execute();
    const read = async (name) => (await owner("GET", `/api/admin/${name}`)).body;
    const team = () => Promise.all(["staff", "tokens", "login-policy", "recipients"].map(read));
    const [before, log] = [await team(), await read("audit")];

    const { report } = await restore(app.config, file, true);
    expect(report).toContain(owner.email);
    expect(report).not.toMatch(/shared password|CRM|sample\.sales|old@/);
    expect(await team()).toEqual(before);
    expect((await read("audit")).slice(1)).toEqual(log);
    expect((await read(`leads/${lead.id}`)).reference).toBe(lead.reference);
    const tries = [leaver, demoted].map(({ email }) => ({ email, password: staffPassword }));
    for (const body of [...tries, { password: adminPassword }]) expect(await logIn(app, body)).toBe(401);
    expect(await logIn(app, { email: demoted.email, password: "a newer pass phrase" })).toBe(204);
    expect(await useToken(app, token)).toBe(401);
    expect((await accept("yet another phrase")).status).toBe(400);
  });

  test("brings back nobody who was erased or unsubscribed since, and repeats no mail", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const send = async (email) => (await app.sendContact({ email })).body;
    const erase = (email) => admin("POST", "/api/admin/erase", { email });
    await erase("returned@example.org");
    const [, returned, deleted, corrected] = [
      await send("Gone@example.org"),
      await send("returned@example.org"),
      await send("deleted@example.org"),
      await send("typo@example.org"),
    ];
    const correct = (email) =>
      admin("PATCH", `/api/admin/leads/${corrected.id}`, {
        details: { name: "Pat", email, phone: "", organization: "" },
      });
    await correct("slip@example.org");
    for (const email of ["gone@example.org", "reader@example.org"]) await app.subscribe({ email });
    const unsent = () => app.db.selectFrom("outbox").select("id").where("state", "!=", "sent").execute();
    await expect.poll(unsent).toEqual([]);
    const file = await backupOf(app);
    const stillWaiting = { state: "waiting", next_attempt_at: new Date().toISOString(), finished_at: null } as const;
    await withSqlite(file, (db) =>
      db.updateTable("outbox").set(stillWaiting).where("lead_id", "=", returned.id).execute(),
    );

    await correct("right@example.org");
    for (const name of ["gone", "typo", "slip"]) await erase(`${name}@example.org`);
    const reader = await app.db.selectFrom("subscribers").selectAll().executeTakeFirstOrThrow();
    await app.call("POST", `/newsletter/unsubscribe?token=${reader.unsubscribe_token}`);
    await admin("DELETE", `/api/admin/leads/${deleted.id}`);
    await app.close();

    expect((await restore(app.config, file, true)).report).toContain(
      `Repeated 3 erasures made since the backup.\nBrought back 1 lead that the site no longer held: ${deleted.reference}.`,
    );
    expect((await restore(app.config, file, true)).counts).toMatchObject({ leads: 3, subscribers: 0 });
    const db = await openDatabase(app.config);
    onTestFinished(() => db.destroy());
    for (const table of ["leads", "timeline", "erasures"] as const)
      expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toMatch(/gone@|typo@|slip@/i);
    expect(await db.selectFrom("outbox").select("state").distinct().execute()).toEqual([{ state: "sent" }]);
  });

  test("revives no token on a site that never had accounts, however often it is run", async () => {
    const app = await startApp(engine);
    const owner = await app.logIn();
    const oldest = await backupOf(app);
    const token = (await owner("POST", "/api/admin/tokens", { name: "CRM", role: "sales" })).body;
    const withToken = await backupOf(app);
    await owner("DELETE", `/api/admin/tokens/${token.id}`);
    for (const file of [oldest, withToken]) await restore(app.config, file, true);
    expect(await useToken(app, token)).toBe(401);
  });

  test("names who can log in to an empty site, and lets no stranger into one that has a team", async () => {
    const old = await startApp(engine);
    const owner = await addMember(old, await old.logIn(), "owner");
    const sales = await addMember(old, owner, "sales");
    await owner("POST", "/api/admin/tokens", { name: "CRM", role: "sales" });
    const { body: lead } = await old.sendContact();
    await owner("PATCH", `/api/admin/leads/${lead.id}`, { assigneeId: owner.id });
    const file = await backupOf(old);

    const empty = await startApp(engine);
    await empty.close();
    await startAppWith({ ...empty.env, ADMIN_PASSWORD: "the operator's second thought" });
    expect((await restore(empty.config, file, false)).report).toMatch(
      /can now log in:\n.*shared password.*\n.*sample\.owner@.*\n.*sample\.sales@.*\n.*"CRM".*\nLeads are mailed to \S+@/,
    );

    const rebuilt = await startApp(engine);
    const again = await addMember(rebuilt, await rebuilt.logIn(), "owner");
    expect((await restore(rebuilt.config, file, true)).report).toContain(`enables them: ${sales.email}.`);
    expect(await logIn(rebuilt, { email: sales.email, password: staffPassword })).toBe(401);
    expect((await again("GET", `/api/admin/leads/${lead.id}`)).body.assigneeId).toBe(again.id);
  });

  test("asks for --force before it replaces anything of the owner's, and not after a mere login", async () => {
    const app = await startApp(engine);
    const owner = await app.logIn();
    const file = await backupOf(app);
    await restore(app.config, file, false);

    const at = new Date().toISOString();
    const picture = { id: "p", alt: "A rack", width: 1, height: 1, transparent: 0, created_by: "Pat", created_at: at };
    for (const [what, add] of Object.entries({
      redirects: () => owner("PUT", "/api/admin/redirects", [{ from: "/about-us/", to: "/about" }]),
      "1 picture": () => app.db.insertInto("pictures").values(picture).execute(),
      "reply templates": () =>
        owner("PUT", "/api/admin/reply-templates", {
          version: 0,
          templates: [{ name: "Hi", subject: "Hi", text: "Hello" }],
        }),
      "1 API token": () => owner("POST", "/api/admin/tokens", { name: "CRM", role: "sales" }),
    })) {
      await add();
      await expect(restore(app.config, file, false)).rejects.toThrow(`already holds ${what}. Back it up`);
      await restore(app.config, file, true);
    }
  });
});

test.each(["SIGINT", "SIGTERM", "SIGKILL"] as const)("%s leaves no copy of the leads behind", async (signal) => {
  const { env, config, folder } = await storage();
  await seedLeads(env, 50);
  const [file, scratch] = [await backupOf({ config }), join(folder, "scratch")];
  mkdirSync(scratch);
  const files = () => readdirSync(scratch, { recursive: true }).map(String);

  // Holding the write lock keeps the restore waiting with its copy made.
  const db = await openDatabase(config);
  onTestFinished(() => db.destroy());
  await db.transaction().execute(async () => {
    const run = runBreakwater(["restore", file, "--force"], { ...env, TMPDIR: scratch });
    await expect.poll(() => files().join(), { interval: 10 }).toContain("copy.part");
    run.child.kill(signal);
    expect(await run.exited).toBeNull();
  });
  expect(files()).toEqual([]);
});

test("a backup clears what a power cut left of the last one, and not a running one's", async () => {
  const { env, config, folder } = await storage();
  await seedLeads(env, 1);
  const ended = runBreakwater(["--version"], {});
  await ended.exited;
  const backups = join(folder, "backups");
  const [left, running] = [ended.child.pid, process.pid].map((pid) => `.breakwater-${pid}-0123456789ab`);
  for (const name of [left, running]) {
    mkdirSync(join(backups, name), { recursive: true });
    writeFileSync(join(backups, name, "copy.part"), "leads");
  }
  await backUp(config, join(backups, "new.sqlite"));
  expect(readdirSync(backups).sort()).toEqual([running, "new.sqlite"]);
});
