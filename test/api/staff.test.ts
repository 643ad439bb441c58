import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { api } from "~/api";
import { backUp } from "~/server/backup/backup";
import { restore } from "~/server/backup/restore";
import { parseConfig } from "~/server/config/config";
import { adminPassword, contactFields, newVisitorAddress } from "../support/client";
import { freshStorage, isAvailable } from "../support/databases";
import { runBreakwater } from "../support/site-process";
import { addMember, authenticator, staffPassword, tokenOf } from "../support/staff";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const logIn = (app, body, from = newVisitorAddress()) =>
  app.call("POST", "/api/admin/login", body, { "x-forwarded-for": from });

async function enrol(person) {
  const codes = authenticator(
    (await person("POST", "/api/admin/me/second-factor", { password: staffPassword })).body.uri,
  );
  const { recoveryCodes } = (await person("POST", "/api/admin/me/second-factor/confirm", { code: codes.now() })).body;
  return { ...codes, recoveryCodes };
}

test("every route answers each role as its part of the panel says, and nobody without one", async () => {
  const app = await startApp();
  const shared = await app.logIn();
  const people = { sales: await addMember(app, shared, "sales"), editor: await addMember(app, shared, "editor") };
  // Written out here, so that a route cannot be opened to a role by its declaration alone.
  const parts = {
    anyone: /^(login|password-reset|invitations)\b/,
    staff: /^(me|logout)\b/,
    sales:
      /^(summary|overview|submissions|pentest-submissions|leads|erase|subscribers|outbox|diagnostics|mail|test-email|assignees|reply-templates|inbox|results)\b/,
    editor: /^(content|forms|phrases|redirects|not-found|pictures|articles|files|wordpress|launch|sections)\b/,
  };
  for (const key of Object.keys(api).filter((key) => key.includes("/admin/") && !key.endsWith("/logout"))) {
    const [method, path] = key.replace(/:\w+/g, "x").split(" ");
    const named = Object.keys(parts).find((name) => parts[name].test(path.slice("/api/admin/".length)));
    const part = named && key !== "PATCH /api/admin/launch" ? named : "owner";
    if (part === "anyone") continue;
    expect((await app.call(method, path)).status, key).toBe(401);
    for (const [role, person] of Object.entries(people))
      expect((await person(method, path)).status === 403, `${key} as ${role}`).toBe(part !== role && part !== "staff");
  }
});

describeOnBothDatabases("staff", (engine) => {
  test("an invitation is mailed and good once; roles, disabling and the last owner hold at once", async () => {
    const app = await startApp(engine);
    const shared = await app.logIn();
    const invitation = { name: "Sam Sample", email: " Sam@Example.com ", role: "Sales" };
    const { status, body } = await shared("POST", "/api/admin/staff", invitation);
    expect([status, (await shared("POST", "/api/admin/staff", invitation)).status]).toEqual([201, 409]);
    await expect.poll(() => app.smtp.to("sam@example.com")[0]?.text).toContain(body.inviteUrl);
    const accept = async (password) =>
      (await app.call("POST", "/api/admin/invitations/accept", { token: tokenOf(body.inviteUrl), password })).status;
    expect(await accept("elevenchars")).toBe(400);
    expect((await Promise.all([accept(staffPassword), accept(staffPassword)])).sort()).toEqual([204, 400]);

    const sam = await app.logIn(staffPassword.normalize("NFD"), { email: "SAM@example.com " });
    expect((await sam("GET", "/api/admin/me")).body).toMatchObject({ id: body.id, name: "Sam Sample", role: "sales" });
    await shared("PATCH", `/api/admin/staff/${body.id}`, { role: "editor" });
    expect((await sam("GET", "/api/admin/summary")).status).toBe(403);
    await shared("PATCH", `/api/admin/staff/${body.id}`, { disabled: true });
    await shared("PATCH", `/api/admin/staff/${body.id}`, { disabled: false });
    expect((await sam("GET", "/api/admin/me")).status).toBe(401);

    const owners = [
      await addMember(app, shared, "owner", "Ann Owner"),
      await addMember(app, shared, "owner", "Bo Owner"),
    ];
    const removals = await Promise.all(
      owners.map(({ id }) => shared("PATCH", `/api/admin/staff/${id}`, { role: "sales" })),
    );
    expect(removals.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("each code is good once across instances, and a reset by mail does not get around it", async () => {
    const app = await startApp(engine, { TRUST_PROXY: "1" });
    const other = await startAppWith(app.env);
    const sam = await addMember(app, await app.logIn(), "sales");
    const codes = await enrol(sam);
    const credentials = { email: sam.email, password: staffPassword };
    expect((await logIn(app, credentials)).body).toMatchObject({ status: 401, errors: { code: expect.any(String) } });
    for (const code of [codes.next(), ` ${codes.recoveryCodes[0].toUpperCase()}`]) {
      const tries = await Promise.all([app, other].map((instance) => logIn(instance, { ...credentials, code })));
      expect(tries.map(({ status }) => status).sort()).toEqual([204, 401]);
    }
    for (const [method, body] of [
      ["POST", undefined],
      ["DELETE", { password: "not the password" }],
    ])
      expect((await sam(method, "/api/admin/me/second-factor", body)).status).toBe(400);

    const asked = await Promise.all(
      [sam.email, "nobody@example.com"].map((email) => app.call("POST", "/api/admin/password-reset", { email })),
    );
    expect(asked.map(({ status, text }) => [status, text])).toEqual(Array(2).fill([204, ""]));
    const reset = () => app.smtp.to(sam.email).find(({ subject }) => subject.startsWith("Reset"));
    await expect.poll(reset).toBeDefined();
    const password = "a whole new password";
    await app.call("POST", "/api/admin/invitations/accept", {
      token: tokenOf(/http\S+/.exec(reset().text)[0]),
      password,
    });
    expect((await sam("GET", "/api/admin/me")).status).toBe(401);
    expect((await logIn(app, { email: sam.email, password })).status).toBe(401);
    expect((await logIn(app, { email: sam.email, password, code: codes.recoveryCodes[1] })).status).toBe(204);
  });
});

test("a stranger's guesses lock out only the stranger, and tell nothing of who has an account", async () => {
  const app = await startApp("SQLite", { TRUST_PROXY: "1" });
  const { email } = await addMember(app, await app.logIn(), "sales");
  const stranger = newVisitorAddress();
  const guesses = await Promise.all(
    Array.from({ length: 20 }, (_, n) =>
      logIn(app, { email: n % 2 ? email : "nobody@example.com", password: "guess" }, stranger),
    ),
  );
  expect(new Set(guesses.map(({ text }) => text)).size).toBe(1);
  for (const tried of [email, "nobody@example.com"])
    expect((await logIn(app, { email: tried, password: staffPassword }, stranger)).status).toBe(429);
  expect((await logIn(app, { email, password: staffPassword })).status).toBe(204);
});

test("an owner requires a factor and turns the shared password off; tokens work, and reset-access undoes it", async () => {
  const app = await startApp("SQLite", { SMTP_URL: "" });
  const shared = await app.logIn();
  const [owner, sam] = [await addMember(app, shared, "owner"), await addMember(app, shared, "sales")];
  expect((await shared("PATCH", "/api/admin/login-policy", { sharedPassword: false })).status).toBe(403);
  const { id, token } = (await owner("POST", "/api/admin/tokens", { name: "CRM", role: "sales" })).body;
  const script = async (path) => (await app.call("GET", path, undefined, { authorization: `Bearer ${token}` })).status;

  await owner("PATCH", "/api/admin/login-policy", { sharedPassword: false, requireSecondFactor: true });
  expect([
    (await shared("GET", "/api/admin/me")).status,
    (await logIn(app, { password: adminPassword })).status,
  ]).toEqual([401, 401]);
  expect([await script("/api/admin/submissions"), await script("/api/admin/staff")]).toEqual([200, 403]);
  expect((await sam("GET", "/api/admin/summary")).status).toBe(403);
  await enrol(sam);
  await app.call("POST", "/api/admin/password-reset", { email: owner.email });
  expect((await sam("GET", "/api/admin/diagnostics")).body).toMatchObject({ savedMail: [], outbox: [] });

  expect(await runBreakwater(["reset-access"], app.env).exited).toBe(0);
  await (await app.logIn())("DELETE", `/api/admin/tokens/${id}`);
  expect(await script("/api/admin/submissions")).toBe(401);
});

test("the record says who did what, and keeps nothing of an erased person", async () => {
  const app = await startApp();
  const shared = await app.logIn();
  const sam = await addMember(app, shared, "sales");
  const path = `/api/admin/leads/${(await app.sendContact()).body.id}`;
  await sam("PATCH", path, { status: "won" });
  await sam("POST", `${path}/notes`, { text: "Signed." });
  expect((await sam("GET", path)).body.timeline).toMatchObject([
    { kind: "received" },
    { kind: "status", by: "Sample sales", text: "Changed the status from New to Won" },
    { kind: "note", by: "Sample sales" },
  ]);
  await sam("GET", "/api/admin/submissions?limit=50");
  await sam("GET", "/api/admin/submissions?q=Núñez");
  await sam("POST", "/api/admin/erase", { email: contactFields.email });
  const { body, text } = await shared("GET", "/api/admin/audit");
  expect(body.map(({ kind }) => kind)).toEqual(["erasure", "export", "login", "team", "team", "login"]);
  expect(text).not.toMatch(/Núñez|pat@|Signed/);

  const elsewhere = await app.logIn(staffPassword, { email: sam.email });
  const { id } = (await sam("GET", "/api/admin/me/sessions")).body.find(({ current }) => !current);
  expect((await shared("DELETE", `/api/admin/me/sessions/${id}`)).status).toBe(404);
  await sam("DELETE", `/api/admin/me/sessions/${id}`);
  expect((await elsewhere("GET", "/api/admin/me")).status).toBe(401);
});

test("accounts, factors and tokens survive a backup into another database", async () => {
  const app = await startApp();
  const owner = await addMember(app, await app.logIn(), "owner");
  const codes = await enrol(owner);
  const { token } = (await owner("POST", "/api/admin/tokens", { name: "CRM", role: "sales" })).body;
  await owner("PATCH", "/api/admin/login-policy", { sharedPassword: false });

  const target = await freshStorage(isAvailable("PostgreSQL") ? "PostgreSQL" : "SQLite");
  onTestFinished(target.remove);
  const file = join(target.folder, "backup.sqlite");
  await backUp(app.config, file);
  await restore(parseConfig({ ...target.env, ADMIN_PASSWORD: adminPassword }), file, false);
  const moved = await startAppWith(target.env);
  const account = { email: owner.email, password: staffPassword };
  const tries = [
    { password: adminPassword },
    account,
    { ...account, code: codes.next() },
    { ...account, code: codes.recoveryCodes[0] },
  ];
  expect((await Promise.all(tries.map((body) => logIn(moved, body)))).map(({ status }) => status)).toEqual([
    401, 401, 204, 204,
  ]);
  expect((await moved.call("GET", "/api/admin/summary", undefined, { authorization: `Bearer ${token}` })).status).toBe(
    200,
  );
});

test("an address is read at login as it was in the invitation", async () => {
  const app = await startApp();
  const { email } = await addMember(app, await app.logIn(), "sales", "Pat O’Neil");
  expect((await logIn(app, { email: `\u200b${email} `, password: staffPassword })).status).toBe(204);
});
