import { expect, onTestFinished, test } from "vitest";
import { staffAddress } from "../support/client";
import { freshStorage } from "../support/databases";
import { startStandIn } from "../support/http-stand-in";
import { runBreakwater } from "../support/site-process";
import { startSmtp } from "../support/smtp";
import { startApp } from "../support/test-app";

const password = "Pa%ss!^=;1";
// The test server's certificate is signed by nobody.
const startTls = "?requireTLS=true&tls.rejectUnauthorized=false";

/** A server that asks for STARTTLS and a login, and notes each attempt. */
async function startGuardedSmtp(accepts = (_login): boolean | Error => true) {
  const logins = [];
  const smtp = await startSmtp({
    disabledCommands: [],
    authMethods: ["PLAIN", "XOAUTH2"],
    onAuth(login, { secure, hostNameAppearsAs }, done) {
      logins.push({ ...login, secure, greeting: hostNameAppearsAs });
      const verdict = accepts(login);
      if (verdict instanceof Error) return done(verdict);
      done(null, verdict ? { user: login.username } : { data: { status: "401" } });
    },
  });
  onTestFinished(smtp.stop);
  return { smtp, logins };
}

test.for([
  ["settings of their own", "old:stale@", { SMTP_USER: "web@example.com", SMTP_PASSWORD: password }],
  ["the URL, as typed", `web@example.com:${password}@`, {}],
  ["the URL, encoded", `web%40example.com:${encodeURIComponent(password)}@`, {}],
])("the login arrives whole from %s, after a greeting with the site's name", async ([_title, login, settings]) => {
  const { smtp, logins } = await startGuardedSmtp();
  const SMTP_URL = smtp.url.replace("//", `//${login}`) + startTls;
  const app = await startApp("SQLite", { SMTP_URL, SITE_URL: "https://www.example.com", ...settings });
  expect((await (await app.logIn())("POST", "/api/admin/test-email")).body.outcome).toBe("sent");
  expect(logins).toMatchObject([{ username: "web@example.com", password, secure: true, greeting: "www.example.com" }]);
});

test("XOAUTH2 keeps its token, replaces one that is refused, and reports a refused secret", async () => {
  let goodToken = "token-1";
  let outright: Error | false = false;
  const { smtp, logins } = await startGuardedSmtp(({ accessToken }) => accessToken === goodToken || outright);
  const issuer = await startStandIn(({ response }) =>
    response.end(JSON.stringify({ access_token: `token-${issuer.requests.length}`, expires_in: "3599" })),
  );
  const app = await startApp("SQLite", {
    SMTP_URL: smtp.url + startTls,
    SMTP_USER: "web@example.com",
    SMTP_OAUTH_TOKEN_URL: issuer.url,
    SMTP_OAUTH_CLIENT_ID: "the-client",
    SMTP_OAUTH_CLIENT_SECRET: password,
  });
  await app.sendContact();
  await expect.poll(() => smtp.mails).toHaveLength(2);
  expect(logins[0]).toMatchObject({ method: "XOAUTH2", username: "web@example.com", secure: true });
  expect(issuer.requests.map(({ body }) => Object.fromEntries(new URLSearchParams(body)))).toEqual([
    {
      grant_type: "client_credentials",
      client_id: "the-client",
      client_secret: password,
      scope: "https://outlook.office365.com/.default",
    },
  ]);

  const admin = await app.logIn();
  goodToken = "token-2";
  expect((await admin("POST", "/api/admin/test-email")).body.outcome).toBe("sent");
  expect(smtp.to(staffAddress)).toHaveLength(2);

  goodToken = "token-3";
  outright = Object.assign(new Error("5.7.3 Authentication unsuccessful"), { responseCode: 535 });
  expect((await admin("POST", "/api/admin/test-email")).body.detail).toContain("535");
  expect((await admin("POST", "/api/admin/test-email")).body.outcome).toBe("sent");

  outright = false;
  goodToken = "none";
  issuer.answer = ({ response }) =>
    response.writeHead(401).end(JSON.stringify({ error: "invalid_client", error_description: "The secret expired." }));
  expect((await admin("POST", "/api/admin/test-email")).body).toMatchObject({
    status: 502,
    detail: expect.stringContaining("401 invalid_client The secret expired."),
  });
});

test("`check` warns of a password without TLS, and of an option that has no effect", async () => {
  const [{ smtp }, storage] = await Promise.all([startGuardedSmtp(), freshStorage()]);
  onTestFinished(storage.remove);
  async function warnings(query) {
    const run = runBreakwater(["check"], {
      ...storage.env,
      SMTP_URL: smtp.url + query,
      SMTP_USER: "web",
      SMTP_PASSWORD: password,
    });
    expect(await run.exited).toBe(0);
    return run.output.match(/^warning.*/gm);
  }
  expect(await warnings(startTls)).toBeNull();
  expect(await warnings(startTls.replace("TLS", "Tls"))).toEqual([
    expect.stringMatching(/requireTls .*no effect; write requireTLS/),
    expect.stringContaining("unencrypted"),
  ]);
});
