import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseConfig } from "~/server/config/config";
import { hour, timeFromNow } from "~/server/time";
import { adminPassword } from "../support/client";
import type { Engine } from "../support/databases";
import { startProvider } from "../support/provider";
import { runBreakwater } from "../support/site-process";
import { addMember, staffPassword, tokenOf } from "../support/staff";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const [start, link, policy, staff, me] = ["login/provider", "me/provider", "login-policy", "staff", "me"].map(
  (path) => `/api/admin/${path}`,
);
const siteUrl = "http://localhost:3000";

async function startBoth(engine?: Engine) {
  const provider = await startProvider("sample.owner@example.com");
  onTestFinished(provider.stop);
  provider.register(siteUrl);
  const app = await startApp(engine, { ...provider.env, SITE_URL: siteUrl });

  /** Comes back as a browser does, with the trip's cookie alone. Answers with a `call` that has any new session. */
  async function finish(begun, account: string, { site = app, cookie = begun.headers.getSetCookie()[0] } = {}) {
    const answer = await provider.visit(begun.body.url, account);
    const { headers } = await site.call("GET", answer, undefined, { cookie: cookie.split(";")[0] });
    const session = headers.getSetCookie().find((one) => one.startsWith("desk_session=")) ?? "";
    const call = (method, path, body?) => site.call(method, path, body, { cookie: session.split(";")[0] });
    const place = headers.get("location");
    return Object.assign(call, { place, failure: new URL(place, siteUrl).searchParams.get("failure") });
  }
  const signIn = async (account: string, body = {}, site = app) =>
    finish(await site.call("POST", start, body), account, { site });
  const linkAs = async (person, account: string) =>
    finish(await person("POST", link, { password: staffPassword }), account);
  return { app, provider, finish, signIn, linkAs, shared: await app.logIn() };
}

const invite = async (by, name: string, role = "sales") => {
  const { id, inviteUrl } = (await by("POST", staff, { name, email: `${name}@example.com`, role })).body;
  return { id, token: tokenOf(inviteUrl) };
};

test("the issuer is one tenant, over https, with all three settings", () => {
  const read = (OIDC_ISSUER) => parseConfig({ OIDC_ISSUER, OIDC_CLIENT_ID: "a", OIDC_CLIENT_SECRET: "b" }).provider;
  for (const tenant of ["common", "Organizations", "consumers", "{tenantid}"])
    expect(() => read(`https://login.microsoftonline.com/${tenant}/v2.0`)).toThrow(/^OIDC_ISSUER must name your own/);
  const issuer = "https://login.microsoftonline.com/aaaabbbb-0000-cccc-1111-dddd2222eeee/v2.0";
  for (const end of ["", "/", "/.well-known/openid-configuration"])
    expect(read(issuer + end)).toMatchObject({ name: "Microsoft", issuer });
  expect(read("https://accounts.google.com").name).toBe("Google");
  expect(() => read("http://id.example.com")).toThrow("OIDC_ISSUER must start with https://");
  expect(() => parseConfig({ OIDC_ISSUER: issuer })).toThrow("OIDC_CLIENT_ID is needed");
});

describeOnBothDatabases("signing in through a provider", (engine) => {
  test("only an invitation or a logged-in holder binds an account, and never an address", async () => {
    const { app, finish, signIn, linkAs, shared } = await startBoth(engine);
    const owner = await addMember(app, shared, "owner");
    expect((await signIn("stranger")).failure).toBe("unknown");

    const sam = await invite(shared, "sam");
    const accept = { token: sam.token, place: `?token=${sam.token}` };
    expect((await signIn("", accept)).place).toBe(`/admin?token=${sam.token}&failure=declined`);
    const otherTab = await app.call("POST", start, accept);
    expect((await signIn("sam", accept)).place).toBe("/admin");
    expect((await finish(otherTab, "stranger")).failure).toBe("deadLink");
    const asSam = await signIn("sam", { place: "?lead=7&q=a%26b" });
    expect(asSam.place).toBe("/admin?lead=7&q=a%26b");
    expect((await asSam("GET", me)).body).toMatchObject({
      id: sam.id,
      role: "sales",
      provider: { hasPassword: false },
    });
    expect((await app.call("POST", "/api/admin/login", { email: "sam@example.com", password: "none" })).status).toBe(
      401,
    );

    expect((await owner("POST", link, { password: "not the password" })).status).toBe(400);
    expect((await linkAs(owner, "sam")).failure).toBe("taken");
    const begun = await owner("POST", link, { password: staffPassword });
    await owner("POST", "/api/admin/logout");
    expect((await finish(begun, "olive")).failure).toBe("loggedOut");

    for (const email of ["sam@example.com", owner.email])
      await app.call("POST", "/api/admin/password-reset", { email });
    const resetOf = (email) => app.smtp.to(email).find(({ subject }) => subject.startsWith("Reset"))?.text;
    await expect.poll(() => resetOf(owner.email)).toBeDefined();
    expect(resetOf("sam@example.com")).toBeUndefined();
    const token = /token=([\w-]+)/.exec(resetOf(owner.email))[1];
    expect((await app.call("POST", start, { token })).status).toBe(403);

    await shared("PATCH", `${staff}/${sam.id}`, { disabled: true });
    expect([(await asSam("GET", me)).status, (await signIn("sam")).failure]).toEqual([401, "disabled"]);
    expect((await shared("GET", "/api/admin/audit?kind=login")).body.map(({ by, text }) => `${by}: ${text}`)).toEqual(
      expect.arrayContaining([
        "sam: Logged in with 127.0.0.1",
        "sam: A login was refused",
        "Unknown: A login was refused: that 127.0.0.1 account is linked to nobody",
      ]),
    );
  });

  test("a linked owner can require it, which stops every password until reset-access", async () => {
    const { app, signIn, linkAs, shared } = await startBoth(engine);
    const [unlinked, bo] = [await addMember(app, shared, "owner"), await addMember(app, shared, "owner", "Bo")];
    for (const by of [shared, unlinked])
      expect((await by("PATCH", policy, { requireProvider: true })).status).toBe(403);
    const owner = await linkAs(unlinked, "olive");
    const rules = { requireProvider: true, requireSecondFactor: true };
    expect((await owner("PATCH", policy, rules)).body).toEqual({ ...rules, sharedPassword: false });
    for (const person of [shared, bo]) expect((await person("GET", me)).status).toBe(401);

    const token = tokenOf((await owner("POST", `${staff}/${bo.id}/link`)).body.inviteUrl);
    const refused = [
      await app.call("POST", "/api/admin/login", { password: adminPassword }),
      await app.call("POST", "/api/admin/login", { email: bo.email, password: staffPassword }),
      await app.call("POST", "/api/admin/password-reset", { email: bo.email }),
      await app.call("POST", "/api/admin/invitations/accept", { token, password: staffPassword }),
      await owner("PATCH", policy, { sharedPassword: true }),
      await owner("DELETE", link, { password: staffPassword }),
      await owner("PATCH", `${staff}/${unlinked.id}`, { disabled: true }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 409, 409, 409]);
    await expect.poll(() => app.smtp.to(bo.email).some(({ subject }) => subject.startsWith("Link your"))).toBe(true);
    expect((await (await signIn("bo", { token }))("GET", staff)).status).toBe(200);

    const unset = await startAppWith({ ...app.env, OIDC_ISSUER: "", OIDC_CLIENT_ID: "", OIDC_CLIENT_SECRET: "" });
    expect((await unset.call("POST", "/api/admin/login", { password: adminPassword })).text).toContain("reset-access");
    expect(await runBreakwater(["reset-access"], app.env).exited).toBe(0);
    expect((await (await unset.logIn())("GET", staff)).status).toBe(200);
    expect((await bo("GET", me)).status).toBe(401);
  });
});

test("a recent sign-in stands in for the password of someone who has none", async () => {
  const { app, signIn, shared } = await startBoth();
  const earlier = await signIn("sam", await invite(shared, "sam"));
  await app.db
    .updateTable("sessions")
    .set({ expires_at: timeFromNow(hour) })
    .execute();
  const change = { newPassword: staffPassword };
  expect((await earlier("POST", `${me}/password`, change)).body.detail).toContain("sign in again");
  const sam = await signIn("sam");
  expect((await sam("POST", `${me}/second-factor`, { password: "" })).status).toBe(200);
  expect((await sam("DELETE", link, {})).status).toBe(409);
  expect((await sam("POST", `${me}/password`, change)).status).toBe(204);
  expect((await sam("DELETE", link, { password: staffPassword })).status).toBe(204);
  expect((await signIn("sam")).failure).toBe("unknown");
});

test("an answer counts only in the browser that set out, and a provider's trouble stops nothing else", async () => {
  const { app, provider, finish, signIn, shared } = await startBoth();
  await signIn("sam", await invite(shared, "sam"));
  const [mine, theirs] = [await app.call("POST", start, {}), await app.call("POST", start, {})];
  const [cookie] = mine.headers.getSetCookie();
  expect(cookie).toMatch(/Max-Age=900; Path=\/api\/admin\/login\/callback; HttpOnly; SameSite=Lax/);
  for (const cookie of ["", theirs.headers.getSetCookie()[0], mine.headers.getSetCookie()[0].replace("=ey", "=Ey")])
    expect((await finish(mine, "sam", { cookie })).failure).toBe("lapsed");

  const wrongSecret = await startAppWith({ ...app.env, OIDC_CLIENT_SECRET: "has expired" });
  expect((await signIn("sam", {}, wrongSecret)).failure).toBe("misconfigured");
  expect(wrongSecret.logs.join()).toContain("invalid_client");

  const answer = await provider.visit(mine.body.url, "sam");
  provider.stop();
  const back = await app.call("GET", answer, undefined, { cookie: cookie.split(";")[0] });
  expect(back.headers.get("location")).toBe("/admin?failure=unreachable");
  const restarted = await startAppWith(app.env);
  expect((await restarted.call("POST", start, {})).body.detail).toContain("did not answer");
  expect((await (await restarted.logIn())("GET", staff)).status).toBe(200);
});

test("a restore brings bindings to an empty site, and takes none from a site with a team", async () => {
  const { app, provider, signIn, shared } = await startBoth();
  const folder = mkdtempSync(join(tmpdir(), "provider-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "backup.sqlite");
  await signIn("sam", await invite(shared, "sam"));
  expect(await runBreakwater(["backup", file], app.env).exited).toBe(0);

  for (const name of ["sam", "samuel"]) {
    const rebuilt = await startApp("SQLite", { ...provider.env, SITE_URL: siteUrl });
    if (name === "samuel") await signIn("sam", await invite(await rebuilt.logIn(), name), rebuilt);
    await rebuilt.close();
    const restore = runBreakwater(["restore", file, "--force"], rebuilt.env);
    expect(await restore.exited, restore.output).toBe(0);
    const person = await signIn("sam", {}, await startAppWith(rebuilt.env));
    expect((await person("GET", me)).body.name).toBe(name);
  }
});
