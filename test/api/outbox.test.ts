import { sql } from "kysely";
import { expect, test } from "vitest";
import { newMessage } from "~/server/outbox/queue";
import { contactFields, staffAddress } from "../support/client";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const undelivered = async (admin) => (await admin("GET", "/api/admin/summary")).body.undelivered;
const outbox = async (admin, query = "") => (await admin("GET", `/api/admin/outbox${query}`)).body;

describeOnBothDatabases("the outbox", (engine) => {
  test.for(["554 5.7.1 Relay access denied", "550 5.4.5 Daily sending quota exceeded"])(
    "a visitor's mail outlasts %s",
    async (reply) => {
      const app = await startApp(engine);
      app.smtp.faults.refuseRecipient = () => reply;
      await app.sendContact();
      const admin = await app.logIn();
      await expect.poll(() => undelivered(admin)).toBe(2);
      app.smtp.faults = {};
      await expect.poll(() => app.smtp.to(contactFields.email)).toHaveLength(1);
    },
  );

  test("5,000 mails back off together at a limit, and a new lead and a Retry go ahead of them", async () => {
    const app = await startApp(engine);
    const admin = await app.logIn();
    const { body: old } = await app.sendContact();
    await expect.poll(() => app.smtp.mails).toHaveLength(2);
    app.smtp.faults.refuseConnection = "421 4.7.0 Too many messages";
    const backlog = Array.from({ length: 5000 }, (_, n) =>
      newMessage(n % 2 ? "acknowledgement" : "notification", { lead_id: old.id }),
    );
    await app.db.transaction().execute(async (db) => {
      for (let at = 0; at < backlog.length; at += 1000)
        await db
          .insertInto("outbox")
          .values(backlog.slice(at, at + 1000))
          .execute();
    });
    await expect.poll(() => undelivered(admin)).toBe(5000);
    expect(app.smtp.connections).toBeLessThan(30);

    app.smtp.faults = {};
    await admin("POST", "/api/admin/outbox/retry");
    const { body: fresh } = await app.sendContact({ message: "A new lead, behind them all." });
    await admin("POST", `/api/admin/outbox/${backlog[2500].id}/retry`);
    const arrived = ({ subject, messageId }) =>
      subject.includes(fresh.reference) || messageId.includes(backlog[2500].id);
    await expect.poll(() => app.smtp.to(staffAddress).filter(arrived)).toHaveLength(2);
    expect(app.smtp.to(staffAddress).length).toBeLessThan(500);
  });

  test("mail saved before a mail server was set lights the warning, is paged, and leaves with Send All", async () => {
    const before = await startApp(engine, { SMTP_URL: "" });
    for (let n = 0; n < 12; n++)
      await before.sendContact({ email: `p${n}@example.org`, message: `Message number ${n}` });
    let admin = await before.logIn();
    await expect.poll(() => outbox(admin, "?status=saved")).toHaveLength(24);
    expect(await undelivered(admin)).toBe(0);
    await before.close();

    const app = await startAppWith({ ...before.env, SMTP_URL: before.smtp.url });
    admin = await app.logIn();
    expect(await undelivered(admin)).toBe(24);
    const first = await admin("GET", "/api/admin/outbox?limit=20");
    const second = await admin("GET", /<(.+)>/.exec(first.headers.get("link"))[1]);
    expect(new Set([...first.body, ...second.body].map(({ id }) => id)).size).toBe(24);

    expect((await admin("POST", "/api/admin/outbox/retry")).body).toEqual({ queued: 24 });
    await expect.poll(() => outbox(admin, "?status=sent")).toHaveLength(24);
    expect((await admin("POST", "/api/admin/outbox/retry")).body).toEqual({ queued: 0 });
    expect([before.smtp.mails.length, await undelivered(admin)]).toEqual([24, 0]);
  });

  test("marking a lead Spam cancels its waiting mail, and undoing that sends it", async () => {
    const app = await startApp(engine);
    await app.smtp.stop();
    const { body: lead } = await app.sendContact();
    const admin = await app.logIn();
    await expect.poll(() => undelivered(admin)).toBe(2);
    const { body: marked } = await admin("PATCH", `/api/admin/leads/${lead.id}`, { status: "spam" });
    expect(marked.deliveries).toMatchObject(Array(2).fill({ state: "skipped", nextAttemptAt: null }));
    await app.smtp.start();
    expect((await admin("POST", "/api/admin/outbox/retry")).body).toEqual({ queued: 0 });
    await admin("PATCH", `/api/admin/leads/${lead.id}`, { status: "new" });
    await expect.poll(() => app.smtp.mails).toHaveLength(2);
  });

  test("asking for the newsletter does not use up a lead's acknowledgement", async () => {
    const app = await startApp(engine);
    for (let n = 0; n < 4; n++) await app.subscribe({ email: contactFields.email });
    const { body } = await app.sendContact();
    await expect
      .poll(() =>
        app.smtp
          .to(contactFields.email)
          .map(({ subject }) => subject)
          .join(),
      )
      .toContain(body.reference);
  });
});

test("mail that has left is not sent again because the database could not record it", async () => {
  const app = await startApp();
  await sql`create trigger no_record before update of state on outbox begin select raise(fail, 'full'); end`.execute(
    app.db,
  );
  await app.sendContact({ urgent: true, email: "", phone: "727 555 0198" });
  await expect.poll(() => app.logs.join()).toContain("outbox cannot use the database");
  await sql`drop trigger no_record`.execute(app.db);
  await app.db.updateTable("outbox").set({ leased_until: null }).execute();
  const admin = await app.logIn();
  await expect.poll(() => outbox(admin, "?status=sent")).toHaveLength(1);
  expect(app.smtp.mails).toHaveLength(1);
});

test("an acknowledgement whose address was taken away is dropped, and holds up no other mail", async () => {
  const app = await startApp();
  app.smtp.faults.refuseRecipient = (address) =>
    address === contactFields.email ? "550 5.1.1 No such user" : undefined;
  const { body: lead } = await app.sendContact();
  const admin = await app.logIn();
  await expect.poll(() => outbox(admin, "?status=failed")).toHaveLength(1);
  await admin("PATCH", `/api/admin/leads/${lead.id}`, { details: { name: "Pat", phone: "727 555 0198" } });
  await admin("POST", "/api/admin/outbox/retry");
  await expect.poll(() => outbox(admin, "?status=skipped")).toMatchObject([{ kind: "acknowledgement" }]);
});
