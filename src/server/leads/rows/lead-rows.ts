import { sql } from "kysely";
import { flatFields } from "~/domain/forms/released";
import { answersOf } from "~/domain/leads/answers";
import { type Lead, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import { channelOf } from "~/domain/leads/source";
import { keysOf } from "~/domain/results";
import { firstPhoneIn } from "~/site/phone";
import { addressesIn, foldForSearch, numbersIn } from "../../db/search";
import type { Database, LeadRow } from "../../db/tables";

export const leadColumns = [
  "id",
  "reference",
  "kind",
  "form",
  "status",
  "created_at",
  "fields",
  "source",
  "spam_reason",
  "captcha_verified",
  "assignee_id",
  "follow_up_on",
  "value",
  "monthly_value",
  "lost_reason",
] as const;
type Stated = Pick<LeadRow, (typeof leadColumns)[number]>;
type Derived = Omit<LeadRow, keyof Stated | "digest_id" | "inquiry_id" | "answer_seconds" | "reminded_at">;

export function leadFromRow(row: Stated): Lead {
  return {
    id: row.id,
    reference: row.reference,
    kind: row.kind,
    form: row.form,
    status: row.status,
    createdAt: row.created_at,
    ...JSON.parse(row.fields),
    source: JSON.parse(row.source),
    spamReason: row.spam_reason,
    captchaVerified: row.captcha_verified === 1,
    assigneeId: row.assignee_id,
    followUpOn: row.follow_up_on,
    value: row.value,
    monthlyValue: row.monthly_value,
    lostReason: row.lost_reason,
  };
}

function statedColumns(lead: Lead): Stated {
  const { id, reference, kind, form, status, createdAt, source, spamReason, captchaVerified, ...rest } = lead;
  const { assigneeId, followUpOn, value, monthlyValue, lostReason, ...fields } = rest;
  return {
    id,
    reference,
    kind,
    form,
    status,
    created_at: createdAt,
    fields: JSON.stringify(fields),
    source: JSON.stringify(source),
    spam_reason: spamReason,
    captcha_verified: captchaVerified ? 1 : 0,
    assignee_id: assigneeId,
    follow_up_on: followUpOn,
    value,
    monthly_value: monthlyValue,
    lost_reason: lostReason,
  };
}

/** "The Example Co., Inc." and "example co" are one organization. "N/A" is none. */
function organizationKey(name: string): string {
  const key = foldForSearch(name)
    .replaceAll("&", " and ")
    .replace(/^the\s|,?\s(inc|llc|l\.l\.c|ltd|corp|p\.a)\.?$|[^\p{L}\p{N}]/gu, "");
  return /^(na|none|self|home|personal|unknown)$/.test(key) ? "" : key;
}

/** Raise this whenever `derivedColumns` changes, and stored leads are brought up to date in the background. */
export const derivation = 3;

/** The columns that only serve to find and count leads. */
export function derivedColumns(lead: Lead, notes: string[] = []): Derived {
  const { email, phone, organization } = senderOf(lead);
  const { industry, compliance } = flatFields<"quote">("quote", lead.answers);
  const services = {
    contact: flatFields<"contact">("contact", lead.answers).servicesInterested,
    quote: ["Penetration Testing"],
    form: [],
  };
  const texts = [
    lead.reference,
    lead.corrects?.reference,
    lead.reference.replace("-", ""),
    ...answersOf(lead).map(({ value }) => value),
    ...(lead.kind === "form" ? [lead.formTitle] : []),
    ...(lead.kind === "quote" ? [industry, ...compliance] : []),
    // A click id's random letters would match short searches.
    ...Object.values({ ...lead.source, gclid: "" }),
    lead.lostReason,
    ...notes,
  ];
  const { page, source, campaign } = keysOf(lead.source);
  const text = foldForSearch(texts.join("\n"));
  return {
    derivation,
    sales: lead.sales === false ? 0 : 1,
    urgent: lead.urgent ? 1 : 0,
    meeting_at: lead.meeting && !lead.meeting.cancelled ? lead.meeting.at : null,
    email_key: emailKey(email),
    phone_key: firstPhoneIn(phone)?.getURI() ?? "",
    organization_key: organizationKey(organization),
    page_key: page,
    source_key: source,
    campaign_key: campaign,
    channel: channelOf(lead.source),
    services: JSON.stringify(services[lead.kind].toSorted()),
    search_text: text + numbersIn(text) + addressesIn(text),
  };
}

export function rowFromLead(lead: Lead): LeadRow {
  return {
    ...statedColumns(lead),
    ...derivedColumns(lead),
    digest_id: null,
    inquiry_id: null,
    answer_seconds: null,
    reminded_at: null,
  };
}

export async function findLead(db: Database, id: string): Promise<Lead | undefined> {
  const row = await db.selectFrom("leads").select(leadColumns).where("id", "=", id).executeTakeFirst();
  return row && leadFromRow(row);
}

/** An update that changes nothing reads the row under a lock, in SQL that both databases run. */
export async function lockLead(transaction: Database, id: string): Promise<Lead | undefined> {
  const row = await transaction
    .updateTable("leads")
    .set({ fields: sql`fields` })
    .where("id", "=", id)
    .returning(leadColumns)
    .executeTakeFirst();
  return row && leadFromRow(row);
}

/** Runs `change` in a transaction that holds the lead's lock. With no such lead, nothing is run. */
export function withLead<Result>(
  database: Database,
  id: string,
  change: (transaction: Database, lead: Lead) => Promise<Result>,
): Promise<Result | undefined> {
  return database.transaction().execute(async (db) => {
    const lead = await lockLead(db, id);
    return lead && change(db, lead);
  });
}

/** Call this under the lead's lock, after any change to it or to its notes. */
export async function saveLead(transaction: Database, lead: Lead): Promise<void> {
  const notes = await transaction.selectFrom("notes").select("text").where("lead_id", "=", lead.id).execute();
  const { id, reference: _neverChanges, ...stated } = statedColumns(lead);
  await transaction
    .updateTable("leads")
    .set({
      ...stated,
      ...derivedColumns(
        lead,
        notes.map(({ text }) => text),
      ),
    })
    .where("id", "=", id)
    .execute();
}
