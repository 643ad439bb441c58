import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { contactFields, quoteFields, staffAddress } from "../support/client";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

test("a form edited after a lost reply is tied to the lead that did arrive", async () => {
  const app = await startApp();
  const { body: first } = await app.sendContact({}, { "idempotency-key": '"first"' });
  const edited = { message: "We have four buildings, not three.", earlierKeys: ["first", "never-arrived", "\0", 7] };
  const { body: second } = await app.sendContact(edited, { "idempotency-key": "second" });
  const { body: lead } = await (await app.logIn())("GET", `/api/admin/leads/${second.id}`);
  expect(lead.corrects).toEqual({ id: first.id, reference: first.reference });
  await expect.poll(() => app.smtp.mails.map(({ text }) => text).join()).toContain(`replaces ${first.reference}`);
});

test("a blank captcha token is named with the other missing fields", async () => {
  const app = await startApp();
  for (const [path, missing] of Object.entries({ "/api/contact": 5, "/api/pentest-quote": 10 }))
    for (const captchaToken of [undefined, null, "", "  "]) {
      const { errors } = (await app.call("POST", path, { captchaToken })).body;
      expect(errors.captchaToken).toBe("Please complete the CAPTCHA verification.");
      expect(Object.keys(errors)).toHaveLength(missing);
    }
});

describeOnBothDatabases("the forms", (engine) => {
  test("both leads are stored whole, acknowledged, and still there after a restart", async () => {
    const app = await startApp(engine);
    const contact = await app.sendContact();
    const quote = await app.sendQuote();
    expect([contact.status, quote.status]).toEqual([201, 201]);
    expect(contact.body).toEqual({
      id: expect.any(String),
      reference: expect.stringMatching(/^\w{4}-\w{4}$/),
      createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
    });

    await app.close();
    const admin = await (await startAppWith(app.env)).logIn();
    expect((await admin("GET", "/api/admin/submissions")).body).toMatchObject([
      { ...contactFields, ...contact.body, status: "new" },
    ]);
    expect((await admin("GET", "/api/admin/pentest-submissions")).body).toMatchObject([
      { ...quoteFields, ...quote.body },
    ]);
  });

  test("a rejected field costs no captcha, and a token works once however it is encoded", async () => {
    const app = await startApp(engine);
    const captchaToken = await app.solveCaptcha();
    const refused = await app.sendContact({ name: "  ", email: "pat", captchaToken });
    expect(refused.status).toBe(400);
    expect(refused.headers.get("content-type")).toContain("application/problem+json");
    expect(refused.body.errors).toEqual({
      name: "Name must be at least 2 characters.",
      email: "Please enter a valid email address.",
    });
    expect((await app.sendContact({ captchaToken })).status).toBe(201);

    const reencoded = btoa(JSON.stringify(JSON.parse(atob(captchaToken)), null, 1));
    for (const replay of [app.sendContact({ captchaToken }), app.sendQuote({ captchaToken: reencoded })]) {
      expect((await replay).body).toMatchObject({ status: 400, detail: expect.stringContaining("already been used") });
    }
  });

  test("one token sent five times at once makes one lead", async () => {
    const app = await startApp(engine);
    const captchaToken = await app.solveCaptcha();
    const replies = await Promise.all(Array.from({ length: 5 }, () => app.sendContact({ captchaToken })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 400, 400, 400, 400]);
  });

  test("a double click, or a second try after a lost reply, is one lead and one notification", async () => {
    const app = await startApp(engine);
    const captchaToken = await app.solveCaptcha();
    const key = { "idempotency-key": "6f1d1c1e-1111-4222-8333-444455556666" };
    const replies = await Promise.all(Array.from({ length: 4 }, () => app.sendContact({ captchaToken }, key)));
    replies.push(await app.sendContact({}, { "idempotency-key": `"${key["idempotency-key"]}"` }));
    for (const reply of replies) expect([reply.status, reply.body]).toEqual([201, replies[0].body]);

    expect((await app.sendContact({ message: "Something else entirely." }, key)).status).toBe(422);
    expect((await app.sendContact({}, { "idempotency-key": "two, keys" })).status).toBe(400);
    expect(await app.db.selectFrom("outbox").select("id").where("kind", "=", "notification").execute()).toHaveLength(1);
    await expect.poll(() => app.smtp.to(staffAddress)).toHaveLength(1);
  });

  test("when any part cannot be written nothing is, and the same token and key work afterwards", async () => {
    const app = await startApp(engine);
    const [captchaToken, key] = [await app.solveCaptcha(), { "idempotency-key": "attempt-1" }];
    await sql`alter table lead_counts rename to elsewhere`.execute(app.db);
    const failed = await app.sendContact({ captchaToken }, key);
    expect(failed.body).toMatchObject({ status: 503, detail: expect.stringMatching(/try again.*\d{4}/) });
    for (const table of ["leads", "outbox", "spent_captchas", "idempotency_keys"]) {
      expect(await app.db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
    await sql`alter table elsewhere rename to lead_counts`.execute(app.db);
    expect((await app.sendContact({ captchaToken }, key)).status).toBe(201);
  });

  test("pasted text is stored whole apart from its control characters", async () => {
    const app = await startApp(engine);
    const long = "🙂".repeat(10_000);
    await app.sendContact({
      email: " Pat.O'Neil+rfp@Example.COM ",
      name: "Pat\0 O'Neil\u0007",
      message: "before\0after\r\nnext\tcell \ud800",
    });
    await app.sendQuote({ specialRequirements: long });
    const admin = await app.logIn();
    expect((await admin("GET", "/api/admin/submissions")).body).toMatchObject([
      { email: "Pat.O'Neil+rfp@Example.COM", name: "Pat O'Neil", message: "beforeafter\nnext\tcell \uFFFD" },
    ]);
    expect((await admin("GET", "/api/admin/pentest-submissions")).body[0].specialRequirements).toBe(long);
  });

  test("the 31st submission from an address is refused, and a forged X-Forwarded-For changes nothing", async () => {
    const app = await startApp(engine);
    for (let sent = 0; sent < 30; sent++) {
      expect((await app.sendContact({ captchaToken: "x" }, { "x-forwarded-for": `203.0.113.${sent}` })).status).toBe(
        400,
      );
    }
    const refused = await app.sendQuote();
    expect(refused.body).toMatchObject({
      status: 429,
      detail: expect.stringMatching(/try again in \d+ minutes or call us/),
    });
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);

    await app.db
      .updateTable("rate_counters")
      .set({ expires_at: new Date(0).toISOString() })
      .execute();
    expect((await app.sendQuote()).status).toBe(201);
  });
});

test("behind a proxy, limits count each visitor, and an IPv6 network as one", async () => {
  const app = await startApp("SQLite", { TRUST_PROXY: "1" });
  const from = async (address) => (await app.sendContact({ captchaToken: "x" }, { "x-forwarded-for": address })).status;
  for (let sent = 0; sent < 30; sent++) await from(`198.51.100.${sent}, 2001:db8:1:1::${sent}`);
  expect([await from("2001:db8:1:1::ffff"), await from("2001:db8:1:2::1"), await from("203.0.113.9:4711")]).toEqual([
    429, 400, 400,
  ]);
});

test("a challenge is good for 20 minutes", async () => {
  const app = await startApp();
  const [early, late] = [await app.solveCaptcha(), await app.solveCaptcha()];
  const now = Date.now();
  try {
    vi.setSystemTime(now + 17 * 60_000);
    expect((await app.sendContact({ captchaToken: early })).status).toBe(201);
    vi.setSystemTime(now + 21 * 60_000);
    expect((await app.sendContact({ captchaToken: late })).body.detail).toContain("has expired");
  } finally {
    vi.useRealTimers();
  }
});

test("a token that is malformed, unsolved, made easier or from another site is refused", async () => {
  const [app, other] = await Promise.all([startApp(), startApp()]);
  const { challenge, solution } = JSON.parse(atob(await app.solveCaptcha()));
  const encode = (payload) => btoa(JSON.stringify(payload));
  const tokens = [
    "not base64!",
    encode(null),
    encode({ challenge: {}, solution: {} }),
    encode({ challenge, solution: { ...solution, derivedKey: "00" } }),
    encode({ challenge: { ...challenge, parameters: { ...challenge.parameters, cost: 1 } }, solution }),
    encode({ challenge: { parameters: challenge.parameters }, solution }),
    btoa(`{"challenge":{"signature":"a","parameters":${'{"a":'.repeat(9000)}1${"}".repeat(9000)}}}`),
    await other.solveCaptcha(),
  ];
  for (const captchaToken of tokens) {
    expect((await app.sendContact({ captchaToken })).body).toMatchObject({
      status: 400,
      errors: { captchaToken: "Please complete the CAPTCHA verification." },
    });
  }
});

test.for([
  ["malformed JSON", "application/json", '{"name":', 400, "not valid JSON"],
  ["no body", "application/json", "", 400, "JSON object"],
  ["a list", "application/json", "[]", 400, "JSON object"],
  ["null", "application/json", "null", 400, "JSON object"],
  ["a prototype key", "application/json", '{"__proto__":{"a":1}}', 400, "not valid JSON"],
  ["a plain form post", "application/x-www-form-urlencoded", "name=Pat", 415, "as JSON"],
  ["too much", "application/json", JSON.stringify({ message: "x".repeat(140_000) }), 413, "128 kB"],
])("%s gets one clear sentence", async ([, type, body, status, detail]) => {
  const app = await startApp();
  const response = await fetch(`${app.origin}/api/contact`, {
    method: "POST",
    headers: { "content-type": type },
    body,
  });
  expect(await response.json()).toMatchObject({ status, detail: expect.stringContaining(detail) });
});

test("a page of another site cannot post, and the site's own can under either name", async () => {
  const app = await startApp();
  const status = async (headers) => (await app.sendContact({ captchaToken: "x" }, headers)).status;
  for (const origin of [
    "https://elsewhere.example",
    "null",
    "http://localhost:1",
    `${app.config.siteUrl}.elsewhere.example`,
  ]) {
    expect(await status({ origin })).toBe(403);
  }
  expect(await status({ "sec-fetch-site": "cross-site" })).toBe(403);
  expect([await status({ origin: app.origin }), await status({ origin: app.config.siteUrl })]).toEqual([400, 400]);
});

test("logs are JSON and hold no lead's text, search, password or token", async () => {
  const app = await startApp();
  app.smtp.faults.refuseRecipient = () => 550;
  const captchaToken = await app.solveCaptcha();
  await app.sendContact({ captchaToken });
  const admin = await app.logIn();
  await admin("GET", "/api/admin/submissions?q=firewall");
  await expect.poll(() => app.logs.filter((line) => line.includes("delivery attempted"))).toHaveLength(2);

  expect(app.logs.map((line) => JSON.parse(line).msg)).toContain("lead stored");
  const secrets = [
    ...Object.values(contactFields).flat(),
    "firewall",
    captchaToken,
    app.env.ADMIN_PASSWORD,
    admin.cookie.split("=")[1],
  ];
  for (const secret of secrets) expect(app.logs.join("")).not.toContain(secret);
});
