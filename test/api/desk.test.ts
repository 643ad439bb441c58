import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { prune } from "~/server/db/prune";
import { contactFields, staffAddress } from "../support/client";
import { seedLeads } from "../support/seed";
import { describeOnBothDatabases, startApp } from "../support/test-app";

const list = "/api/admin/submissions";

describeOnBothDatabases("the lead desk", (engine) => {
  test("pages follow one another without gaps, even between leads of the same instant", async () => {
    const app = await startApp(engine);
    await seedLeads(app.env, 450);
    await seedLeads(app.env, 150, 0);
    const admin = await app.logIn();
    const whole = (await admin("GET", list)).body;
    expect(whole).toHaveLength(400);
    expect(whole.map(({ createdAt }) => createdAt)).toEqual(
      whole
        .map(({ createdAt }) => createdAt)
        .sort()
        .reverse(),
    );

    const paged = [];
    for (let next = `${list}?limit=80`; next; ) {
      const { body, headers } = await admin("GET", next);
      expect([body.length, headers.get("x-total-count")]).toEqual([80, "400"]);
      paged.push(...body);
      next = /<(.+)>; rel="next"/.exec(headers.get("link") ?? "")?.[1];
    }
    expect(paged).toEqual(whole);

    const won = await admin("GET", `${list}?status=Won`);
    expect(won.body).toEqual(whole.filter(({ status }) => status === "won"));
    expect(won.headers.get("x-total-count")).toBe(String(won.body.length));
  });

  test("search ignores case and accents, and takes % and _ as text", async () => {
    const app = await startApp(engine);
    const { body: first } = await app.sendContact({
      name: "Zoë Ødegård",
      message: "Uptime of 100% on host_a, please! C:\\share",
      phone: "(727) 555-0177",
    });
    const { body: second } = await app.sendContact({
      name: "Pat O’Neil",
      message: "Uptime of 100 days on hostXa, please",
    });
    const admin = await app.logIn();
    await admin("POST", `/api/admin/leads/${second.id}/notes`, { text: "Met at the Résumé fair" });
    const found = async (q) =>
      (await admin("GET", `${list}?${new URLSearchParams({ q, limit: "10" })}`)).body.map(({ id }) => id);

    const ofFirst = [
      "ZOE odegard",
      "zoe\u0308",
      "100%",
      "%",
      "host_a",
      "_",
      "!",
      "\\",
      "727-555-0177",
      "+1 727 555 0177",
      first.reference.toLowerCase(),
      first.reference.replace("-", " "),
    ];
    for (const q of ofFirst) expect(await found(q), q).toEqual([first.id]);
    for (const q of ["o'neil", " resume ", "county pat hostxa\0"]) expect(await found(q), q).toEqual([second.id]);
    expect(await found("' or 1=1 --")).toEqual([]);
    expect(await found("")).toHaveLength(2);
  });

  test("status, notes and counts follow the work", async () => {
    const app = await startApp(engine);
    const path = `/api/admin/leads/${(await app.sendQuote()).body.id}`;
    const admin = await app.logIn();
    await Promise.all(
      ["contacted", "qualified", "lost", "contacted"].map((status) => admin("PATCH", path, { status })),
    );
    expect((await admin("PATCH", path, { status: "won" })).body.status).toBe("won");
    const note = await admin("POST", `${path}/notes`, { text: " <b>Signed</b> " });
    expect(note.status).toBe(201);
    expect((await admin("GET", path)).body.notes).toEqual([{ ...note.body, text: "<b>Signed</b>" }]);
    expect((await admin("GET", "/api/admin/summary")).body.leads.quote).toEqual({
      new: 0,
      contacted: 0,
      qualified: 0,
      proposal: 0,
      won: 1,
      lost: 0,
      spam: 0,
    });
  });

  test("an unknown id is a 404 and a bad filter a 400", async () => {
    const admin = await (await startApp(engine)).logIn();
    for (const id of [crypto.randomUUID(), "%00", "1"]) {
      const path = `/api/admin/leads/${id}`;
      const replies = [
        admin("GET", path),
        admin("PATCH", path, { status: "won" }),
        admin("DELETE", path),
        admin("POST", `${path}/notes`, { text: "a" }),
        admin("POST", `/api/admin/outbox/${id}/retry`),
        admin("GET", `/api/admin/mail/..%2F${id}`),
      ];
      for (const reply of replies) expect((await reply).status).toBe(404);
    }
    for (const query of [
      "status=open",
      "limit=0",
      "limit=1.5",
      "limit=1001",
      "limit=ten",
      "cursor=x",
      "q=a&q=b",
      `q=${"a".repeat(201)}`,
    ]) {
      expect((await admin("GET", `${list}?${query}`)).body).toMatchObject({
        status: 400,
        detail: expect.stringContaining(query.split("=")[0]),
      });
    }
    expect((await admin("POST", "/api/admin/leads/1/notes", { text: "a".repeat(10_001) })).body.detail).toBe(
      "A note must be at most 10,000 characters.",
    );
  });

  test("suspected spam is kept without mail, and notified once when restored", async () => {
    const app = await startApp(engine);
    const trapped = await app.sendContact({ followUpCode: "filled by a browser" });
    expect(trapped.status).toBe(201);
    const admin = await app.logIn();
    expect((await admin("GET", `${list}?status=spam`)).body).toMatchObject([
      { ...contactFields, spamReason: expect.stringContaining("cannot see"), deliveries: [] },
    ]);
    for (const [query, total] of [
      ["", 1],
      ["&withoutSpam=true", 0],
      ["&withoutSpam=true&q=pat", 0],
    ] as const) {
      const { body, headers } = await admin("GET", `${list}?limit=5${query}`);
      expect([body.length, Number(headers.get("x-total-count"))], query).toEqual([total, total]);
    }

    for (const status of ["new", "spam", "new"])
      await admin("PATCH", `/api/admin/leads/${trapped.body.id}`, { status });
    await expect.poll(() => app.smtp.to(staffAddress)).toHaveLength(1);
    expect((await admin("GET", `/api/admin/leads/${trapped.body.id}`)).body).toMatchObject({
      spamReason: null,
      deliveries: [{ kind: "notification" }, { kind: "acknowledgement" }],
    });
  });

  test("the overview counts leads by week, service and source, without spam", async () => {
    const app = await startApp(engine);
    await app.sendContact({ source: { referrer: "https://www.example.org/list", unknown: "x", page: 7 } });
    await app.sendQuote({ source: { utm_source: "Spring-Mailer", referrer: "https://example.org" } });
    await app.sendQuote({ source: "nonsense" });
    await app.sendContact({ followUpCode: "x" });
    const { weeks, services, sources } = (await (await app.logIn())("GET", "/api/admin/overview")).body;
    expect(weeks).toHaveLength(12);
    expect(weeks.at(-1)).toMatchObject({ contact: 1, quote: 2 });
    expect(services.map(({ label, count }) => [label, count])).toEqual([
      ["Penetration Testing", 2],
      ["Managed IT Services", 1],
      ["Others", 1],
    ]);
    expect(sources.map(({ label }) => label)).toEqual(["Direct", "example.org", "spring-mailer"]);
  });

  test("erasing an address leaves nothing of it in the database or on disk, and spares others", async () => {
    const app = await startApp(engine, { SMTP_URL: "" });
    const { body: lead } = await app.sendContact(
      { email: "Forget.Me@example.org", message: "A telltale sentence." },
      { "idempotency-key": "k" },
    );
    await app.sendQuote({ contactEmail: "forget.me@EXAMPLE.org" });
    await app.subscribe({ email: "forget.me@example.org" });
    const { body: kept } = await app.sendContact();
    const admin = await app.logIn();
    await admin("POST", `/api/admin/leads/${lead.id}/notes`, { text: "A telltale note." });
    const savedMail = async () => (await admin("GET", "/api/admin/diagnostics")).body.savedMail;
    await expect.poll(savedMail).toHaveLength(7);

    expect((await admin("POST", "/api/admin/erase", { email: " FORGET.ME@example.org " })).body).toEqual({
      leads: 2,
      subscribers: 1,
    });
    expect((await admin("GET", list)).body).toMatchObject([kept]);
    expect(await savedMail()).toHaveLength(2);
    for (const table of ["notes", "subscribers", "idempotency_keys"])
      expect(await app.db.selectFrom(table).selectAll().execute()).toEqual([]);
    for (const file of readdirSync(app.config.dataDir, { recursive: true }).filter((name) =>
      /\.eml$|\.sqlite(-wal)?$/.test(name),
    )) {
      expect(/forget\.me|telltale/i.test(readFileSync(join(app.config.dataDir, file), "latin1")), file).toBe(false);
    }

    expect((await admin("DELETE", `/api/admin/leads/${kept.id}`)).status).toBe(204);
    expect([await savedMail(), (await admin("GET", list)).text]).toEqual([[], "[]"]);
  });

  test("erasing finds an accented domain in either spelling, and drops the address's mail counter", async () => {
    const app = await startApp(engine);
    await app.sendContact({ email: "jo@xn--mnchen-3ya.example" });
    await app.subscribe({ email: "jo@münchen.example" });
    const admin = await app.logIn();
    const mailCounters = () =>
      app.db
        .selectFrom("rate_counters")
        .select("count")
        .where("expires_at", ">", new Date(Date.now() + 3_600_000).toISOString())
        .execute();
    // For each kind of mail: its total, its count of senders, and the one sender.
    expect(await mailCounters()).toEqual(Array(6).fill({ count: 1 }));

    const { body } = await admin("POST", "/api/admin/erase", { email: "Jo@MÜNCHEN.example" });
    expect(body).toEqual({ leads: 1, subscribers: 1 });
    expect(await mailCounters()).toEqual([]);
  });

  test("pruning drops what has expired or finished, and never a lead or an undelivered message", async () => {
    const app = await startApp(engine);
    app.smtp.faults.refuseRecipient = (address) => (address === staffAddress ? 451 : undefined);
    await app.sendContact({}, { "idempotency-key": "k" });
    await app.subscribe({ email: "reader@example.org" });
    await app.logIn();
    const rows = async (table) => (await app.db.selectFrom(table).selectAll().execute()).length;
    await expect
      .poll(() => app.db.selectFrom("outbox").selectAll().where("state", "=", "sent").execute())
      .toHaveLength(2);
    const expiring = ["spent_captchas", "sessions", "idempotency_keys", "rate_counters"];
    await prune(app.db);
    for (const table of [...expiring, "subscribers"]) expect(await rows(table), table).toBeGreaterThan(0);

    const longAgo = new Date(0).toISOString();
    for (const table of expiring) await app.db.updateTable(table).set({ expires_at: longAgo }).execute();
    await app.db.updateTable("outbox").set({ finished_at: longAgo }).where("state", "=", "sent").execute();
    await app.db.updateTable("subscribers").set({ requested_at: longAgo }).execute();
    await prune(app.db);
    for (const table of [...expiring, "subscribers"]) expect(await rows(table), table).toBe(0);
    expect([await rows("leads"), await rows("outbox")]).toEqual([1, 1]);
  });
});

test("the launch checklist follows the settings", async () => {
  const undone = async (settings) => {
    const admin = await (await startApp("SQLite", settings)).logIn();
    return (await admin("GET", "/api/admin/diagnostics")).body.checklist
      .filter(({ done }) => !done)
      .map(({ detail }) => detail)
      .join(" ");
  };
  expect(await undone({ SMTP_URL: "", MAIL_FROM: "web@example.com" })).toMatch(
    /Set SITE_URL.*Set SMTP_URL.*Set MAIL_FROM.*Set TRUST_PROXY.*Set BACKUP_TO/,
  );
  expect(
    await undone({
      SITE_URL: "https://firm.test",
      MAIL_FROM: "web@firm.test",
      MAIL_TO: "sales@firm.test",
      TRUST_PROXY: "1",
      BACKUP_TO: "sftp:firm.test:backups",
      BACKUP_PASSWORD: "a long phrase",
    }),
  ).not.toContain("Set ");
});
