import { randomUUID } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp } from "~/server/backup/backup";
import { restore } from "~/server/backup/restore";
import { readPlace } from "~/server/inbox/state";
import { staffAddress } from "../support/client";
import { hasDovecot, mailbox, startDovecot } from "../support/dovecot";
import { startStandIn } from "../support/http-stand-in";
import { addMember } from "../support/staff";
import { describeOnBothDatabases, startApp, startAppWith } from "../support/test-app";

const pat = "pat@example.org";

function mail(headers: Record<string, string>, body = "Hello") {
  const all = { From: `Pat <${pat}>`, To: mailbox.user, "Message-ID": `<${randomUUID()}@example.org>`, ...headers };
  return `${Object.entries(all)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join("")}\n${body}\n`.replaceAll("\n", "\r\n");
}

const multipart = (type: string, headers: Record<string, string>, ...parts: string[]) =>
  mail(
    { ...headers, "Content-Type": `multipart/${type};\n boundary=b` },
    `${parts.map((part) => `--b\n${part}\n`).join("")}--b--`,
  );
const file = (name: string, base64: string) =>
  `Content-Type: application/octet-stream\nContent-Disposition: attachment; filename="${name}"\nContent-Transfer-Encoding: base64\n\n${base64}`;
const calendarAnswer = (headers: Record<string, string>, answer: string) =>
  multipart(
    "alternative",
    headers,
    "\n",
    `Content-Type: text/calendar; method=REPLY\n\nBEGIN:VCALENDAR\nMETHOD:REPLY\nBEGIN:VEVENT\nATTENDEE;CN=Pat;PART\n STAT=${answer}:mailto:${pat}\nCOMMENT;LANGUAGE=en-US:\\n\nEND:VEVENT\nEND:VCALENDAR`,
  );
const report = (action: string, address: string, id: string) =>
  multipart(
    "report; report-type=delivery-status",
    { From: "mailer-daemon@example.com" },
    "\nIt was not delivered.",
    `Content-Type: message/delivery-status\n\nReporting-MTA: dns; example.com\n\nFinal-Recipient: rfc822; ${address}\nAction: ${action}`,
    `Content-Type: text/rfc822-headers\n\nMessage-ID: ${id}`,
  );

async function startImap(tokenUrl?: string) {
  const imap = await startDovecot(tokenUrl);
  onTestFinished(imap.stop);
  return imap;
}

async function startDesk(engine, imap, settings = {}) {
  const site = await startApp(engine, { IMAP_URL: imap.url, MAIL_FROM: mailbox.user, ...settings });
  await expect.poll(() => readPlace(site.db)).toBeDefined();
  const owner = await site.logIn();
  const { id, reference } = (await site.sendContact()).body;
  const path = `/api/admin/leads/${id}`;
  const caughtUp = async (db = site.db) => {
    const { uidNext, uidValidity } = await imap.asOwner((client) => client.mailboxOpen("INBOX", { readOnly: true }));
    const end = { uid: uidNext - 1, series: expect.stringContaining(` ${uidValidity}`) };
    await expect.poll(() => readPlace(db)).toMatchObject(end);
  };
  const lead = async () => (await owner("GET", path)).body;
  const receive = async (...mails) => {
    await imap.deliver(...mails);
    await caughtUp();
    return lead();
  };
  return { site, owner, path, reference, lead, receive, caughtUp };
}

describe.skipIf(!hasDovecot)("the mailbox", () => {
  describeOnBothDatabases("answers", (engine) => {
    test("reach their lead, and no other mail does", async () => {
      const imap = await startImap();
      const { site, owner, path, reference, receive } = await startDesk(engine, imap);
      const sam = await addMember(site, owner, "sales", "Sam Seller");
      const [onCall, ofForm] = ["on-call@example.com", "contact-list@example.com"];
      await owner("PATCH", "/api/admin/recipients", { list: "urgent", email: onCall, told: true });
      await owner("PATCH", "/api/admin/recipients", { list: "leads", form: "contact", email: ofForm, told: true });
      await sam("PATCH", path, { assigneeId: sam.id });
      await sam("POST", `${path}/replies`, { subject: "Your request", text: "Is Tuesday good?" });
      const sent = () => site.smtp.to(pat).find(({ text }) => text.includes("Tuesday"));
      await expect.poll(sent).toBeDefined();
      expect(sent().replyTo).toEqual([{ name: "Sam Seller", address: mailbox.user }]);
      const answering = { "In-Reply-To": sent().messageId };

      let lead = await receive(
        mail({ ...answering, "Auto-Submitted": "auto-replied" }),
        mail({ ...answering, "X-Autoreply": "yes" }),
        mail({ From: "stranger@example.net", Subject: `Re: ${reference}` }),
        mail({ Subject: "Lunch?" }),
        calendarAnswer(answering, "ACCEPTED"),
        mail({ ...answering, From: sam.email, Cc: staffAddress }, "Between us"),
        mail({ ...answering, From: onCall }, "I will ring them"),
        mail({ ...answering, From: ofForm }, "One for Sam"),
        sent().raw,
        sent().raw.replace(sent().messageId, "<replaced@ses.example>"),
        report("delayed", pat, sent().messageId),
        report("failed", staffAddress, sent().messageId),
      );
      expect(lead.messages).toMatchObject([{ direction: "out", from: sam.email, text: "Is Tuesday good?" }]);
      expect([lead.waitingSince, lead.bouncedAt]).toEqual([undefined, undefined]);
      expect(lead.timeline).toContainEqual(expect.objectContaining({ text: "Accepted an invitation" }));
      expect((await receive(report("failed", pat, sent().messageId))).bouncedAt).toBeDefined();

      lead = await receive(
        multipart(
          "mixed",
          { ...answering, Subject: "=?windows-1252?Q?RE:_Se=F1or?=", "Auto-Submitted": "no" },
          "Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\nS=ED, =805.\n\nFrom: Sam\nSent: Monday\n\nIs Tuesday good?",
          file("plan.pdf", btoa("the plan")),
          file("run.exe", btoa("MZ")),
        ),
        mail({ "In-Reply-To": "<replaced@ses.example>", Subject: `Re: Thanks (${reference})` }, "By reference"),
        mail({ From: "Lee <lee@example.org>", References: `${sent().messageId}\n <x@example.org>` }, "A colleague"),
      );
      expect(lead.messages.slice(1)).toMatchObject([
        { direction: "in", from: pat, subject: "RE: Señor", text: "Sí, €5.", filesNotKept: ["run.exe"] },
        { text: "By reference" },
        { from: "lee@example.org" },
      ]);
      expect((await owner("GET", lead.messages[1].attachments[0].url)).text).toBe("the plan");
      expect(lead.bouncedAt).toBeUndefined();
      expect((await owner("GET", "/api/admin/leads")).text).toContain(`"waitingSince":"${lead.messages[1].at}"`);
      await expect.poll(() => site.smtp.to(sam.email).filter((m) => /^New mail/.test(m.subject))).toHaveLength(3);

      lead = await receive(mail({ From: sam.email, To: pat, Subject: "From my phone" }, "See you then"));
      expect(lead.messages.at(-1)).toMatchObject({ direction: "out", text: "See you then" });
      expect(lead.waitingSince).toBeUndefined();
      const { version } = await receive(mail(answering, "Thanks"));
      expect((await owner("DELETE", `${path}/waiting?version=${version - 1}`)).status).toBe(409);
      const settled = await owner("DELETE", `${path}/waiting?version=${version}`);
      expect([settled.status, settled.body.waitingSince]).toEqual([200, undefined]);

      // A maildir's file names hold each mail's flags.
      const names = ["new", "cur"].flatMap((part) => readdirSync(join(imap.maildir, part)));
      expect(names).toHaveLength(18);
      expect(names.filter((name) => /:2,./.test(name))).toEqual([]);
    });

    test("are filed once across instances, renumbering and a restore, and stay erased", async () => {
      const imap = await startImap();
      const { site, owner, reference, lead, receive, caughtUp } = await startDesk(engine, imap);
      const copy = join(site.config.dataDir, "..", "copy.sqlite");
      await backUp(site.config, copy);
      const second = await startAppWith(site.env);
      await expect.poll(() => site.smtp.to(pat)).toHaveLength(1);
      const answering = { "In-Reply-To": site.smtp.to(pat)[0].messageId };
      const texts = async () => (await lead()).messages.map(({ text }) => text);
      const first = mail({ Subject: reference }, "Ask Lee@example.org");
      await receive(
        first,
        first,
        multipart("mixed", { ...answering, From: "lee@example.org" }, "\nTwo", file("a.pdf", "YQ==")),
      );
      expect(await texts()).toEqual(["Ask Lee@example.org", "Two"]);
      await second.close();

      await restore(site.config, copy, true);
      await receive(mail({ Subject: "Other" }));
      expect(await texts()).toEqual(["Ask Lee@example.org", "Two"]);

      expect((await owner("POST", "/api/admin/erase", { email: "lee@example.org" })).body.struckFrom).toEqual([
        reference,
      ]);
      imap.renumber(7);
      await imap.deliver(mail({ Subject: reference }, "Three"));
      await startAppWith(site.env);
      await caughtUp();
      expect(await texts()).toEqual(["Ask [erased address]", "Three"]);
      expect(await site.db.selectFrom("files").select("id").execute()).toEqual([]);

      await owner("POST", "/api/admin/erase", { email: pat });
      expect(await site.db.selectFrom("messages").select("id").execute()).toEqual([]);
    });
  });

  test("old mail is not read, and a broken or huge one stops nothing", async () => {
    const imap = await startImap();
    for (let n = 0; n < 300; n++) writeFileSync(join(imap.maildir, "cur", `${n}.old:2,`), mail({}), { mode: 0o644 });
    const { site, reference, receive } = await startDesk("SQLite", imap);
    expect((await readPlace(site.db)).uid).toBe(300);
    const about = { Subject: reference };
    const nested = Array.from(
      { length: 400 },
      (_, n) => `--n${n}\nContent-Type: multipart/mixed; boundary=n${n + 1}\n`,
    );
    const { messages } = await receive(
      Buffer.from([0xff, 0xfe, 13, 10]),
      mail({ ...about, "Content-Type": "multipart/mixed; boundary=n0" }, nested.join("\n")),
      multipart("mixed", about, "\nThe drawings", file("site.dwg", `${"A".repeat(998)}\n`.repeat(37_000))),
      mail(about, "Behind them"),
    );
    expect(messages).toMatchObject([
      { text: expect.stringContaining("could not be read") },
      { text: "The drawings", attachments: [], filesNotKept: ["site.dwg"] },
      { text: "Behind them" },
    ]);
  });

  test("an answer that comes while nothing can be stored is filed whole afterwards", async () => {
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const endPause = () => timers.mock.calls.findLast(([then]) => then.name === "look")?.[0]();
    const imap = await startImap();
    const { site, reference, lead } = await startDesk("SQLite", imap);
    await sql`pragma query_only = on`.execute(site.db);
    await imap.deliver(mail({ Subject: reference }, "Tuesday is good"));
    const logged = (words) => site.logs.filter((line) => line.includes(words)).length;
    const afterALook = (read) =>
      expect.poll(async () => {
        await endPause();
        return read();
      });
    await afterALook(() => logged("inbox problem not stored")).toBeGreaterThan(4);
    await sql`pragma query_only = off`.execute(site.db);
    await afterALook(lead).toMatchObject({ messages: [{ text: "Tuesday is good" }] });
    expect(logged("passed over")).toBe(0);
  });

  test("it logs in with SMTP's token", async () => {
    const issuer = await startStandIn(({ response }) =>
      response
        .setHeader("content-type", "application/json")
        .end(JSON.stringify({ access_token: "a-token", expires_in: 3599, email: mailbox.user })),
    );
    const imap = await startImap(issuer.url);
    const { reference, receive } = await startDesk("SQLite", imap, {
      IMAP_URL: `imap://${imap.host}`,
      SMTP_USER: mailbox.user,
      SMTP_OAUTH_TOKEN_URL: issuer.url,
      SMTP_OAUTH_CLIENT_ID: "the-client",
      SMTP_OAUTH_CLIENT_SECRET: "its-secret",
    });
    expect((await receive(mail({ Subject: reference }))).messages).toHaveLength(1);
  });

  test("while it cannot be read, staff are told and answers go to the sender", async () => {
    const imap = await startImap();
    const { site, owner, path } = await startDesk("SQLite", imap);
    const sam = await addMember(site, owner, "sales", "Sam Seller");
    await site.close();
    const broken = await startAppWith({ ...site.env, IMAP_URL: imap.url.replace("password", "mistake") });
    const problem = broken.db.selectFrom("site_state").select("value").where("id", "=", "inboxProblem");
    await expect.poll(() => problem.executeTakeFirst()).toBeDefined();
    expect(await broken.call("GET", "/statusz")).toMatchObject({ status: 503, text: expect.stringContaining("inbox") });
    const call = (method, to, body?) => broken.call(method, to, body, { cookie: sam.cookie });
    expect((await call("GET", "/api/admin/summary")).text).toContain("The login was refused");
    await call("POST", `${path}/replies`, { subject: "Hello", text: "Is Tuesday good?" });
    await expect
      .poll(() => site.smtp.to(pat).find(({ text }) => text.includes("Tuesday"))?.replyTo)
      .toEqual([{ name: "Sam Seller", address: sam.email }]);
  });
});
