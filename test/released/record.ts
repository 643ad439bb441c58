// Has a released build write the files that released.test.ts opens. See README.md.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { samplePdf, sendWithFiles } from "../support/attachments";
import { engines, freshStorage } from "../support/databases";
import { runBreakwater, startSiteProcess } from "../support/site-process";
import { startSmtp } from "../support/smtp";
import { addMember } from "../support/staff";
import { editEverything, readPages } from "./record-content";

const [program, format] = process.argv.slice(2);
const released = { command: [process.execPath, resolve(program)] };

for (const engine of engines) {
  const folder = join(import.meta.dirname, format, engine.toLowerCase());
  mkdirSync(folder, { recursive: true });
  const [storage, smtp] = await Promise.all([freshStorage(engine), startSmtp()]);
  const site = await startSiteProcess({ ...storage.env, SMTP_URL: smtp.url, SITE_URL: "http://localhost" }, released);
  const admin = await site.logIn();
  const read = async (path: string) => (await admin("GET", `/api/admin/${path}`)).body;
  const leadIds: string[] = [];

  async function addLead(send: typeof site.sendContact, fields = {}, status = "", notes: string[] = []) {
    const { body } = await send(fields, { "idempotency-key": randomUUID() });
    leadIds.push(body.id);
    if (status) await admin("PATCH", `/api/admin/leads/${body.id}`, { status });
    for (const text of notes) await admin("POST", `/api/admin/leads/${body.id}/notes`, { text });
  }
  async function subscribe(email: string) {
    await site.subscribe({ email });
    while (smtp.to(email).length === 0) await delay(50);
    const [confirm, unsubscribe] = ["confirm", "unsubscribe"].map(
      (action) => new RegExp(`/newsletter/${action}\\?token=\\w+`).exec(JSON.stringify(smtp.to(email)[0]))?.[0],
    );
    return { email, confirm: String(confirm), unsubscribe: String(unsubscribe) };
  }

  const source = { page: "/services", referrer: "https://www.example.com/", utm_source: "Newsletter" };
  await addLead(site.sendContact, { source }, "contacted", ["Left a message.", 'Núñez\'s office:\n\t"Tuesday" \\ 🌴']);
  await addLead(site.sendQuote, {}, "won", ["Signed."]);
  await addLead(site.sendContact, { email: "lost@example.org", phone: "", organization: "" }, "lost");
  await addLead(site.sendContact, { email: "trap@example.org", followUpCode: "1234" });
  await addLead(site.sendContact, { email: "links@example.org", message: "https://example.net/ ".repeat(6) });
  await addLead(
    site.sendContact,
    { email: "urgent@example.org", phone: "8135550199 after 5", urgent: true },
    "contacted",
  );
  const withFile = (await sendWithFiles(site, { "rfp.pdf": samplePdf() }, { email: "rfp@example.org" })).body.id;
  leadIds.push(withFile);
  const seller = await addMember(site, admin, "sales");
  await addMember(site, admin, "editor");
  await seller("PATCH", `/api/admin/leads/${withFile}`, {
    assigneeId: seller.id,
    value: 12500,
    followUpOn: "2099-01-05",
  });
  const { token } = (await admin("POST", "/api/admin/tokens", { name: "Reports", role: "sales" })).body;
  await editEverything(site, admin);
  writeFileSync(join(folder, "../pages.json"), `${JSON.stringify(await readPages(site), null, 1)}\n`);
  const [confirmed, unconfirmed] = [await subscribe("reader@example.org"), await subscribe("unsure@example.org")];
  await site.call("POST", confirmed.confirm);
  await delay(2000);

  await smtp.stop();
  await addLead(site.sendContact, { email: "waiting@example.org", message: "Line one\nLine two: <b>é</b>" });
  await addLead(site.sendQuote, { contactEmail: "waiting@example.net" }, "qualified");
  await site.subscribe({ email: "unasked@example.org" });
  await delay(1000);

  const lists = ["summary", "overview", "submissions", "submissions?q=nunez", "pentest-submissions", "subscribers"];
  lists.push("staff", "tokens", "redirects", "pictures");
  const answers: Record<string, unknown> = {};
  for (const path of [...lists, ...leadIds.map((id) => `leads/${id}`)]) answers[path] = await read(path);
  const waitingMail = (await read("diagnostics")).outbox
    .filter(({ state }: { state: string }) => state === "waiting")
    .map(({ id, kind }: Record<string, string>) => ({ id, kind }));
  const record = { time: new Date(), confirmed, unconfirmed, waitingMail, token, answers };
  writeFileSync(join(folder, "record.json"), `${JSON.stringify(record, null, 2)}\n`);
  await runBreakwater(["backup", join(folder, "backup.sqlite")], site.env, released).exited;
  await site.stop();

  if (engine === "SQLite") {
    const file = join(storage.env.DATA_DIR, "leads.sqlite");
    execFileSync("sqlite3", [file, "pragma wal_checkpoint(truncate)"]);
    copyFileSync(file, join(folder, "leads.sqlite"));
  } else {
    const file = join(folder, "dump.sql");
    execFileSync("pg_dump", ["--inserts", "--no-owner", "--no-privileges", "--file", file, storage.env.DATABASE_URL]);
  }
  await storage.remove();
}
