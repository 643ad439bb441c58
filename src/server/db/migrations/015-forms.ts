// Contact and the quote request become documents, and their leads' fields become answers.
import { createHash, randomUUID } from "node:crypto";
import { type Kysely, type Migration, sql } from "kysely";
import shipped from "./015-forms.json" with { type: "json" };
import { contentMigration } from "./content-migration";
import { migrationOf } from "./migration-of";

// biome-ignore lint/suspicious/noExplicitAny: the old shapes have no types any more
type Old = any;
type Kind = keyof typeof shipped;

function withAnswers(kind: Kind, fields: Old): Old {
  const rest = { ...fields };
  const answers = shipped[kind].questions.map(({ id, type, label, role, choices }: Old) => {
    const value = fields[id] ?? "";
    delete rest[id];
    const labelOf = (one: unknown): unknown => choices?.find((choice: Old) => choice.id === one)?.label ?? one;
    return { id, type, label, role, value, text: [value].flat().map(labelOf).join(", ") };
  });
  return { ...rest, formTitle: shipped[kind].title, revision: 0, answers };
}

/** So that a form which is sent again after the upgrade still gets its first receipt. */
function fingerprintOf(form: string, { answers, urgent, preferredTimes, timeZone, bidDueOn }: Old): string {
  const given = answers.flatMap(({ id, value, text }: Old) => (text ? [[id, value]] : [])).sort();
  const sent = JSON.stringify([form, given, urgent, preferredTimes, timeZone, bidDueOn]);
  return createHash("sha256").update(sent).digest("base64url");
}

async function convertLeads(db: Kysely<Old>): Promise<void> {
  for (let after = ""; ; ) {
    const leads = await db
      .selectFrom("leads")
      .select(["id", "kind", "fields"])
      .where("id", ">", after)
      .orderBy("id")
      .limit(500)
      .execute();
    if (leads.length === 0) return;
    const converted = leads.map(({ id, kind, fields }) => ({
      id,
      kind,
      fields: withAnswers(kind, JSON.parse(fields)),
    }));
    const rows = converted.map(
      ({ id, kind, fields }) => sql`(${id}, ${JSON.stringify(fields)}, ${fingerprintOf(kind, fields)})`,
    );
    const fresh = sql`with fresh (lead, fields, print) as (values ${sql.join(rows)})`;
    await sql`${fresh} update leads set fields = fresh.fields, form = kind from fresh where lead = leads.id`.execute(
      db,
    );
    await sql`${fresh} update idempotency_keys set fingerprint = print from fresh where lead = lead_id`.execute(db);
    after = leads.at(-1)?.id;
  }
}

/** A form's words as the `forms` and `mail` documents held them. */
function wordsIn(kind: Kind, json: string | null): Old {
  const data = JSON.parse(json ?? "{}");
  const { title, ...words } = { ...data?.[kind], acknowledgement: data?.[`${kind}Acknowledgement`] };
  return JSON.parse(JSON.stringify({ heading: title, ...words }));
}

/** What is live stays live, a draft stays a draft, and every other version goes into the form's history. */
async function moveWords(db: Kysely<Old>, kind: Kind): Promise<void> {
  const olds = await db.selectFrom("documents").selectAll().where("id", "in", ["forms", "mail"]).execute();
  const revisions = await db
    .selectFrom("revisions")
    .selectAll()
    .where("document_id", "in", ["forms", "mail"])
    .execute();
  const dataOf = (id: string): string | null => revisions.find((revision) => revision.id === id)?.data ?? null;
  const over = (base: Old, versions: (string | null)[]): Old =>
    Object.assign({ ...base }, ...versions.map((json) => wordsIn(kind, json)));
  const live = over(
    shipped[kind],
    olds.map(({ published_id }) => dataOf(published_id)),
  );
  const [data, asShipped] = [JSON.stringify(live), JSON.stringify(shipped[kind])];
  const draft = JSON.stringify(
    over(
      live,
      olds.map(({ draft, scheduled_id }) => draft ?? dataOf(scheduled_id)),
    ),
  );
  const earlier = new Map(revisions.map((revision) => [JSON.stringify(over(live, [revision.data])), revision]));
  for (const same of [data, asShipped]) earlier.delete(same);
  if (!olds[0] || (data === asShipped && draft === data && earlier.size === 0)) return;
  const { changed_by, changed_at } = olds[0];
  const [id, published_id] = [`form.${kind}`, data === asShipped ? null : randomUUID()];
  await db
    .insertInto("documents")
    .values({
      id,
      version: 1,
      unpublished: 0,
      published_id,
      draft: draft === data ? null : draft,
      changed_by,
      changed_at,
    })
    .execute();
  const history = [...earlier].map(([data, { author, at }]) => ({ id: randomUUID(), kind: "draft", data, author, at }));
  if (published_id) history.push({ id: published_id, kind: "published", data, author: changed_by, at: changed_at });
  for (const revision of history)
    await db
      .insertInto("revisions")
      .values({ ...revision, document_id: id })
      .execute();
}

const withoutWords = contentMigration((id, data: Old) =>
  ["forms", "mail"].includes(id)
    ? {
        ...data,
        contact: undefined,
        quote: undefined,
        contactAcknowledgement: undefined,
        quoteAcknowledgement: undefined,
      }
    : undefined,
);

export const forms: Migration = {
  async up(db): Promise<void> {
    await migrationOf([
      "create table form_revisions (id text primary key, form text not null, revision integer not null, data text not null)",
      "alter table leads add column form text not null default ''",
      "alter table leads add column sales integer not null default 1",
      "drop index leads_for_results",
    ]).up(db);
    await convertLeads(db);
    await migrationOf([
      "create index leads_by_form on leads (form, created_at, id)",
      `create index leads_for_results on leads
        (created_at, status, value, answer_seconds, page_key, source_key, campaign_key, inquiry_id, form, sales)`,
    ]).up(db);
    for (const kind of ["contact", "quote"] as const) await moveWords(db, kind);
    await withoutWords.up(db);
  },
};
