import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { answersOf } from "~/domain/leads/answers";
import { storedFormat } from "~/server/db/migrate";
import { withSqlite } from "~/server/db/sqlite";
import { day } from "~/server/time";
import { adminPassword } from "../support/client";
import { engines, freshStorage, runOnPostgres } from "../support/databases";
import { runBreakwater } from "../support/site-process";
import { startSmtp } from "../support/smtp";
import { describeOnBothDatabases, startAppWith } from "../support/test-app";
import { readPages } from "./record-content";

const formats = readdirSync(import.meta.dirname).filter((name) => /^\d{3}-/.test(name));

async function copyDatabase(folder, { DATA_DIR, DATABASE_URL }) {
  // Lines that start with a backslash are commands for psql.
  if (DATABASE_URL)
    return runOnPostgres(readFileSync(join(folder, "dump.sql"), "utf8").replace(/^\\.*/gm, ""), DATABASE_URL);
  mkdirSync(DATA_DIR);
  copyFileSync(join(folder, "leads.sqlite"), join(DATA_DIR, "leads.sqlite"));
}

async function restoreBackup(folder, env) {
  const run = runBreakwater(["restore", join(folder, "backup.sqlite")], { ...env, ADMIN_PASSWORD: adminPassword });
  expect(await run.exited, run.output).toBe(0);
}

/** No release promised an order for changes made at one instant, or for the pages that use a picture. */
function inOneOrder(answer) {
  const sorted = (list, keyOf) => list.toSorted((one, other) => keyOf(one).localeCompare(keyOf(other)));
  return JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "timeline") return sorted(value, ({ at, text }) => at + text);
    return key === "usedIn" ? sorted(value, ({ id }) => id) : value;
  });
}

/** Starts the site on recorded data, with the calendar set to `daysLater` days after it was recorded. */
async function open(engine, folder, load, daysLater) {
  const record = inOneOrder(JSON.parse(readFileSync(join(folder, "record.json"), "utf8")));
  const [storage, smtp] = await Promise.all([freshStorage(engine), startSmtp()]);
  onTestFinished(async () => {
    vi.useRealTimers();
    await smtp.stop();
    await storage.remove();
  });
  await load(folder, storage.env);
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true, now: Date.parse(record.time) + daysLater * day });
  const app = await startAppWith({ ...storage.env, SMTP_URL: smtp.url, SITE_URL: "http://localhost" });
  const admin = await app.logIn();
  const read = async (path) => inOneOrder((await admin("GET", `/api/admin/${path}`)).body);
  const timesSent = ({ id }) => smtp.mails.filter(({ messageId }) => messageId.includes(id)).length;
  return { app, admin, record, read, timesSent };
}

/** Leaves out what sending the waiting mail changes. */
function lasting(answer) {
  return JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === "undelivered") return undefined;
    return value?.state === "waiting" ? { id: value.id, kind: value.kind } : value;
  });
}

/**
 * Leaves out what no reader can tell: a line break in the markup, the box that a button ticks on the contact form, and
 * where in its page the incident sheet stands, which shows only on paper.
 */
function asSeen(pages: Record<string, string[]>) {
  const seen = (path, lines) =>
    (path === "/incident" ? lines.toSorted() : lines).join(" ").replace(/\?service=[\w-]+/g, "");
  return Object.fromEntries(Object.entries(pages).map(([path, lines]) => [path, seen(path, lines).split(". ")]));
}

/** The columns of the released CSV files, each with the field that it holds as typed. */
const columns = {
  contact: {
    Name: "name",
    Email: "email",
    Phone: "phone",
    Organization: "organization",
    "Services Interested": null,
    Message: "message",
  },
  quote: {
    Company: "companyName",
    Industry: null,
    "Contact Name": "contactName",
    Title: "contactTitle",
    Email: "contactEmail",
    Phone: "contactPhone",
    "Network Size": "networkSize",
    "External IPs": "externalIPCount",
    "Internal IPs": "internalIPCount",
    Compliance: null,
    "Special Requirements": "specialRequirements",
  },
};

async function expectSameCellsAndSearch(record, read) {
  for (const [kind, list] of [
    ["contact", "submissions"],
    ["quote", "pentest-submissions"],
  ]) {
    expect(record.answers[list]).not.toEqual([]);
    for (const old of record.answers[list]) {
      const cells = Object.entries(columns[kind]).map(([label, field]) => ({
        label,
        value: field ? String(old[field]) : expect.any(String),
      }));
      const answers = answersOf(await read(`leads/${old.id}`));
      expect(answers).toMatchObject(cells);
      if (kind === "contact") for (const service of old.servicesInterested) expect(answers[4].value).toContain(service);
      else expect(answers[1].value).toMatch(new RegExp(`^${old.industry[0].toUpperCase()}${old.industry.slice(1)}`));
      const found = await read(`${list}?q=${encodeURIComponent(old.email ?? old.contactEmail)}`);
      expect(found.map(({ id }) => id)).toContain(old.id);
    }
  }
}

describeOnBothDatabases("released data", (engine) => {
  const cases = formats.flatMap((format) =>
    [
      { what: "database", writer: engine, load: copyDatabase },
      ...engines.map((writer) => ({ what: `backup of ${writer}`, writer, load: restoreBackup })),
    ].map((source) => ({ ...source, format, folder: join(import.meta.dirname, format, source.writer.toLowerCase()) })),
  );

  describe.for(cases)("$format, the $what", ({ folder, load }) => {
    test("is whole, its waiting mail is sent and its newsletter links work", async () => {
      const { app, record, read, timesSent } = await open(engine, folder, load, 0);
      for (const [path, answer] of Object.entries(record.answers))
        expect(await read(path), path).toMatchObject(lasting(answer));
      await expect.poll(() => record.waitingMail.map(timesSent)).toEqual(record.waitingMail.map(() => 1));
      await expectSameCellsAndSearch(record, read);

      const pages = join(folder, "../pages.json");
      if (existsSync(pages))
        expect(asSeen(await readPages(app))).toEqual(asSeen(JSON.parse(readFileSync(pages, "utf8"))));

      if (existsSync(pages))
        expect((await read("content/form.contact")).data).toMatchObject({
          heading: "Send us a message (2)",
          thanks: { title: "Thank you for reaching out! (2)", text: expect.stringContaining("Edited *here*") },
          toast: { title: "Message sent successfully (2)" },
          acknowledgement: { paragraphs: [expect.stringContaining("Edited"), expect.stringContaining("Edited")] },
        });

      expect((await app.call("POST", record.unconfirmed.confirm)).status).toBe(200);
      expect((await app.call("POST", record.confirmed.unsubscribe)).status).toBe(200);
      expect(await read("subscribers")).toMatchObject([{ email: record.unconfirmed.email }]);
      expect((await app.sendContact()).status).toBe(201);
    });

    test("keeps its leads, notes and subscribers ten years on, and staff are still told", async () => {
      const { record, read, timesSent } = await open(engine, folder, load, 3650);
      const notifications = record.waitingMail.filter(({ kind }) => kind === "notification");
      await expect.poll(() => notifications.map(timesSent)).toEqual([1, 1]);
      const { overview: _recentWeeks, ...answers } = record.answers;
      for (const [path, answer] of Object.entries(answers)) {
        const unpruned = JSON.parse(JSON.stringify(answer), (key, value) => (key === "deliveries" ? undefined : value));
        expect(await read(path), path).toMatchObject(lasting(unpruned));
      }
    });
  });
});

const edited = join(import.meta.dirname, "008-results/sqlite");

// This fails when a schema changes and no migration brings released data along.
test("every released revision, draft and schedule can be published again", async () => {
  const { app, admin, read } = await open("SQLite", edited, copyDatabase, 0);
  const send = (id, action, body?) => admin("POST", `/api/admin/content/${id}/${action}`, body);
  expect(await read("content/page.government")).toMatchObject({ publishAt: "2099-01-01T00:00:00.000Z", mistakes: {} });
  expect((await send("page.home", "publish")).status).toBe(200);
  expect((await app.call("GET", "/")).text).toContain("A headline in a draft");
  // It was left unfinished, and says where.
  expect((await send("service.managed-it", "publish")).body.errors).toMatchObject({ "hero.title": expect.any(String) });

  const revisions = await app.db
    .selectFrom("revisions")
    .selectAll()
    .where("id", "not like", "kept-%")
    .orderBy("at")
    .execute();
  expect(revisions.map(({ kind }) => kind)).toContain("scheduled");
  const served = await app.db.selectFrom("documents").select("published_id").where("unpublished", "=", 0).execute();
  for (const { id: revision, document_id: id } of revisions) {
    expect((await send(id, "restore", { revision })).body.mistakes, id).toEqual({});
    // Publishing draws the whole site, and what is being served has been drawn already.
    if (served.some(({ published_id }) => published_id === revision)) continue;
    expect((await send(id, "publish")).body, id).toMatchObject({ live: true, hasDraft: false });
  }
});

describe("a published page that cannot be built", () => {
  /** The released site's file, with a change to what About says. */
  const changingAbout = (change) => async (folder, env) => {
    await copyDatabase(folder, env);
    await withSqlite(join(env.DATA_DIR, "leads.sqlite"), async (db) => {
      for (const { id, data } of await db
        .selectFrom("revisions")
        .selectAll()
        .where("document_id", "=", "page.about")
        .execute())
        await db
          .updateTable("revisions")
          .set({ data: JSON.stringify(change(JSON.parse(data))) })
          .where("id", "=", id)
          .execute();
    });
  };

  test("once reshaped stops the start, `check` and a restore, which name it and change nothing", async () => {
    const [storage, other] = await Promise.all([freshStorage("SQLite"), freshStorage("SQLite")]);
    onTestFinished(async () => void (await Promise.all([storage.remove(), other.remove()])));
    await changingAbout((data) => ({ ...data, values: { ...data.values, motto: "No field takes this" } }))(
      edited,
      storage.env,
    );
    const file = join(storage.env.DATA_DIR, "leads.sqlite");
    const named = /page\.about: .*\(sections\.1\.motto\)/;

    await expect(startAppWith(storage.env)).rejects.toThrow(named);
    for (const run of [runBreakwater(["check"], storage.env), runBreakwater(["restore", file], other.env)])
      expect([await run.exited, run.output]).toEqual([1, expect.stringMatching(named)]);
    expect(await withSqlite(file, storedFormat)).toBe("008-results");
  });

  test("even before the upgrade is withheld, and the rest opens", async () => {
    const { app, read } = await open(
      "SQLite",
      edited,
      changingAbout((data) => ({ ...data, hero: null })),
      0,
    );
    expect((await read("content/page.about")).problem).toContain("cannot be shown");
    expect((await app.call("GET", "/")).status).toBe(200);
  });
});

test("a tab from before the upgrade cannot save a page in the old shape", async () => {
  let old = [];
  const { admin, read } = await open(
    "SQLite",
    edited,
    async (folder, env) => {
      await copyDatabase(folder, env);
      old = await withSqlite(join(env.DATA_DIR, "leads.sqlite"), (db) =>
        db.selectFrom("revisions").selectAll().execute(),
      );
    },
    0,
  );
  for (const id of ["page.about", "page.privacy", "service.cybersecurity", "custom.phones"]) {
    const before = await read(`content/${id}`);
    const data = JSON.parse(old.find(({ document_id }) => document_id === id).data);
    const reply = await admin("PUT", `/api/admin/content/${id}`, { version: before.version, data });
    expect(reply.body).toMatchObject({ status: 400, detail: expect.stringContaining("Reload") });
    expect(await read(`content/${id}`)).toEqual(before);
  }
});
