import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSigner } from "~/server/db/secret";
import { networkOf, takeAllowance } from "~/server/limits/rate-limit";
import { adminPassword, newVisitorAddress } from "../support/client";
import { runBreakwater } from "../support/site-process";
import { addMember, authenticator, staffPassword, tokenOf } from "../support/staff";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const staff = "/api/admin/staff";
const logIn = async (app, body, from = newVisitorAddress()) =>
  (await app.call("POST", "/api/admin/login", body, { "x-forwarded-for": from })).status;
const works = async (app, { inviteUrl }) =>
  (await app.call("POST", "/api/admin/invitations/inspect", { token: tokenOf(inviteUrl) })).status === 200;
const invite = async (by, name: string, headers?) =>
  (await by("POST", staff, { name, email: `${name}@example.com`, role: "owner" }, headers)).body;

/** Makes a token, an invitation and an invitation by that token. Answers with a test of which still work. */
async function grantsOf(app, maker, name: string) {
  const { id, token } = (await maker("POST", "/api/admin/tokens", { name, role: "owner" })).body;
  const bearer = { authorization: `Bearer ${token}` };
  const links = [await invite(maker, `by.${name}`), await invite(app.call, `by.token.of.${name}`, bearer)];
  const working = async (site = app) => [
    (await site.call("GET", staff, undefined, bearer)).status === 200,
    ...(await Promise.all(links.map((link) => works(site, link)))),
  ];
  return Object.assign(working, { id });
}
const [all, none] = [Array(3).fill(true), Array(3).fill(false)];

describeOnBothDatabases("access", (engine) => {
  test("tokens and links end with the access of whoever made them, and nobody else's do", async () => {
    const app = await startApp(engine);
    const shared = await app.logIn();
    const [ann, bo, cy] = [
      await addMember(app, shared, "owner", "Ann"),
      await addMember(app, shared, "owner", "Bo"),
      await addMember(app, shared, "owner", "Cy"),
    ];
    const made = [];
    for (const [name, maker] of Object.entries({ shared, ann, bo, cy })) made.push(await grantsOf(app, maker, name));
    const working = () => Promise.all(made.map((grants) => grants()));
    const resetOfAnn = (await bo("POST", `${staff}/${ann.id}/link`)).body;
    expect([await working(), await works(app, resetOfAnn)]).toEqual([[all, all, all, all], true]);

    await ann("PATCH", `${staff}/${bo.id}`, { disabled: true });
    expect([await working(), await works(app, resetOfAnn)]).toEqual([[all, all, none, all], false]);
    await ann("PATCH", `${staff}/${cy.id}`, { role: "sales" });
    for (const sharedPassword of [false, true]) await ann("PATCH", "/api/admin/login-policy", { sharedPassword });
    expect(await working()).toEqual([none, all, none, none]);
    await ann("DELETE", `/api/admin/tokens/${made[1].id}`);
    expect(await made[1]()).toEqual([false, true, false]);
  });

  test("what the shared login made outlives a restart, but not a changed password", async () => {
    const app = await startApp(engine);
    const working = await grantsOf(app, await app.logIn(), "shared");
    expect(await working(await startAppWith(app.env))).toEqual(all);
    expect(await working(await startAppWith({ ...app.env, ADMIN_PASSWORD: "another password" }))).toEqual(none);
    expect(await working(await startAppWith(app.env))).toEqual(none);
  });

  test("an invitation shows its failed mail, and can be corrected or withdrawn until it is accepted", async () => {
    const app = await startApp(engine);
    const owner = await app.logIn();
    const sam = await addMember(app, owner, "sales");
    app.smtp.faults.refuseRecipient = (to) => (to.startsWith("typo") ? "550 No such mailbox" : undefined);
    const first = await invite(owner, "typo");
    const listed = async () => (await owner("GET", staff)).body.find(({ id }) => id === first.id);
    await expect.poll(async () => (await listed()).link.mailProblem).toContain("No such mailbox");

    const path = `${staff}/${first.id}/invitation`;
    const right = { name: "Ty", email: "ty@example.com", role: "sales" };
    expect((await owner("PUT", path, { ...right, email: sam.email.toUpperCase() })).status).toBe(409);
    const second = (await owner("PUT", path, right)).body;
    await expect.poll(() => app.smtp.to(right.email)[0]?.text).toContain(second.inviteUrl);
    expect(await listed()).toMatchObject({ ...right, link: { mailProblem: null } });
    expect([await works(app, first), await works(app, second)]).toEqual([false, true]);
    expect((await owner("GET", "/api/admin/summary")).body.undelivered).toBe(0);

    const lead = `/api/admin/leads/${(await app.sendContact()).body.id}`;
    expect((await owner("PATCH", lead, { assigneeId: first.id })).status).toBe(200);
    expect((await owner("DELETE", path)).status).toBe(204);
    expect([await listed(), await works(app, second)]).toEqual([undefined, false]);
    expect((await owner("GET", lead)).body.assigneeId).toBeFalsy();
    for (const method of ["PUT", "DELETE"])
      expect((await owner(method, `${staff}/${sam.id}/invitation`, right)).status).toBe(409);
  });
});

test("one person's wrong passwords lock out no colleague, and are recorded, as is a recovery code", async () => {
  const app = await startApp("SQLite", { TRUST_PROXY: "1" });
  const owner = await app.logIn();
  const [sam, eve] = [await addMember(app, owner, "sales"), await addMember(app, owner, "editor")];
  const office = newVisitorAddress();
  const guess = (n: number) =>
    logIn(app, { email: n % 2 ? sam.email : ` ${sam.email.toUpperCase()}`, password: "guess" }, office);
  await Promise.all(Array.from({ length: 10 }, (_, n) => guess(n)));
  for (let n = 0; n < 100; n++) expect(await guess(n)).toBe(429);
  expect(await logIn(app, { password: adminPassword }, office)).toBe(204);

  const { uri } = (await eve("POST", "/api/admin/me/second-factor", { password: staffPassword })).body;
  const { body } = await eve("POST", "/api/admin/me/second-factor/confirm", { code: authenticator(uri).now() });
  expect(await logIn(app, { email: eve.email, password: staffPassword, code: body.recoveryCodes[0] }, office)).toBe(
    204,
  );
  await logIn(app, { email: "a password in the wrong box", password: "guess" }, office);

  const record = await owner("GET", "/api/admin/audit?kind=login");
  const lines = record.body.map(({ by, text }) => `${by}: ${text}`);
  expect(lines.filter((line) => line === "Sample sales: A login was refused")).toHaveLength(10);
  expect(lines).toContain("Sample editor: Used a recovery code");
  expect(lines).toContain("Unknown: A login was refused: no account has that address");
  expect(record.text).not.toMatch(/wrong box|guess/);
});

test("one address cannot try account after account", async () => {
  const app = await startApp("SQLite", { TRUST_PROXY: "1" });
  const stranger = newVisitorAddress();
  await takeAllowance({ db: app.db, sign: await loadSigner(app.db) }, "wrongLogins", networkOf(stranger), {
    amount: 99,
  });
  const guess = (email: string) => logIn(app, { email, password: "guess" }, stranger);
  expect([await guess("one@example.com"), await guess("two@example.com")]).toEqual([401, 429]);
});

test("reset-access names only the password in force, and check has the accounts item", async () => {
  const app = await startApp();
  const output = async (command: string, ADMIN_PASSWORD: string) => {
    const run = runBreakwater([command], { ...app.env, ADMIN_PASSWORD });
    expect(await run.exited).toBe(0);
    return run.output;
  };
  expect(await output("reset-access", adminPassword)).toContain("It is set by ADMIN_PASSWORD.");
  for (const other of ["", "another password"]) expect(await output("reset-access", other)).toContain("do not confirm");
  expect(existsSync(join(app.config.dataDir, "admin-password"))).toBe(false);
  expect(await output("check", adminPassword)).toMatch(/to do +Staff accounts: Everyone shares one password/);
});
