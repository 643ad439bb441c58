import type { Checked } from "~/api";
import type { Erased } from "~/api/desk";
import { leadTitle, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import { counted } from "~/domain/wording";
import { type Actor, audit } from "../../audit/audit";
import type { Context } from "../../context";
import { flushErased } from "../../db/database";
import type { Database, LeadRow } from "../../db/tables";
import { discardFilesOf, shredDiscarded } from "../../files/file-store";
import { forgetAllowance } from "../../limits/rate-limit";
import { eraseSavedMail } from "../../mail/mailbox";
import { type Chosen, cancelMeetingsFirst } from "../../meetings/cancel-first";
import type { Worker } from "../desk/assignees";
import { unseen } from "../desk/seen";
import { dueDigestOwner } from "../mail/due-digest";
import { adjustCounts } from "../rows/lead-counts";
import { leadColumns, leadFromRow, lockLead } from "../rows/lead-rows";
import { rememberErased } from "./remember";
import { strikeFromConversations, strikeFromDeliveries, strikeFromTimelines } from "./strike-address";

type Deleted = Pick<LeadRow, "id" | "digest_id" | "email_key">;

/** Notes, queued messages and idempotency keys go with their lead. */
export async function deleteLeads(
  transaction: Database,
  column: "id" | "email_key",
  values: string[],
): Promise<Deleted[]> {
  if (values.length === 0) return [];
  await discardFilesOf(transaction, transaction.selectFrom("leads").select("id").where(column, "in", values));
  const deleted = await transaction
    .deleteFrom("leads")
    .where(column, "in", values)
    .returning(["id", "kind", "status", "digest_id", "email_key"])
    .execute();
  await adjustCounts(
    transaction,
    deleted.map(({ kind, status }) => ({ kind, status, count: -1 })),
  );
  return deleted;
}

async function eraseTraces({ db, config }: Context, owners: Partial<Deleted>[]): Promise<void> {
  // A saved digest of held leads goes with any lead that it names, and the morning digests with any at all.
  const ownerIds = owners.flatMap(({ id, digest_id }) => [id, digest_id].filter((owner) => owner != null));
  await eraseSavedMail(config.dataDir, ownerIds.length > 0 ? [...ownerIds, dueDigestOwner] : []);
  await shredDiscarded(db);
  await flushErased(db, config);
}

/** One that has changed since it was seen is kept. */
export async function eraseLeads(
  context: Context,
  by: Actor,
  chosen: Chosen[],
): Promise<{ done: number; stale: number }> {
  const ids = chosen.map(({ id }) => id).sort();
  const { leads, stale } = await context.db.transaction().execute(async (db) => {
    const present = new Set<string>();
    for (const id of ids) if (await lockLead(db, id)) present.add(id);
    for (const { id, ...seen } of chosen) if (!(await unseen(db, id, seen))) present.delete(id);
    const leads = await deleteLeads(
      db,
      "id",
      ids.filter((id) => !present.has(id)),
    );
    await strikeFromDeliveries(
      db,
      leads.map(({ email_key }) => email_key),
    );
    if (leads.length > 0)
      await audit(db, by, "erasure", `Deleted ${leads.length === 1 ? "a lead" : counted(leads.length, "lead")}`);
    return { leads, stale: present.size };
  });
  await eraseTraces(context, leads);
  return { done: leads.length, stale };
}

/** These may be the same person's, or a colleague's at the same desk, so staff choose. */
export async function samePhoneAs(
  db: Database,
  email: string,
): Promise<Checked<"POST /api/admin/erase/related", "reply">> {
  const phones = db
    .selectFrom("leads")
    .select("phone_key")
    .where("email_key", "=", emailKey(email))
    .where("phone_key", "!=", "");
  const rows = await db
    .selectFrom("leads")
    .select(leadColumns)
    .where("email_key", "=", "")
    .where("phone_key", "in", phones)
    .orderBy("created_at")
    .execute();
  return rows
    .map(leadFromRow)
    .map((lead) => ({ id: lead.id, reference: lead.reference, title: leadTitle(lead), phone: senderOf(lead).phone }));
}

export async function missingLeads(db: Database, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const present = await db.selectFrom("leads").select("id").where("id", "in", ids).execute();
  return ids.filter((id) => !present.some((lead) => lead.id === id));
}

/** What erasing an address does to the records. Answers with the owners of whatever went or changed. */
export async function removeAddress(
  transaction: Database,
  email: string,
): Promise<{ leads: Deleted[]; subscribers: { id: string }[]; struck: { id: string; reference: string }[] }> {
  const key = emailKey(email);
  const leads = await deleteLeads(transaction, "email_key", [key]);
  await strikeFromDeliveries(transaction, [key]);
  return {
    leads,
    struck: [
      ...(await strikeFromTimelines(transaction, email)),
      ...(await strikeFromConversations(transaction, email)),
    ],
    subscribers: await transaction.deleteFrom("subscribers").where("email_key", "=", key).returning("id").execute(),
  };
}

export async function eraseAddress(
  context: Context,
  by: Worker,
  email: string,
  related: string[] = [],
): Promise<Erased> {
  const offered = await samePhoneAs(context.db, email);
  const chosen = offered.filter(({ id }) => related.includes(id)).map(({ id }) => id);
  const kept = offered.filter(({ id }) => !related.includes(id));
  const own = await context.db.selectFrom("leads").select("id").where("email_key", "=", emailKey(email)).execute();
  await cancelMeetingsFirst(context, by, [...own, ...chosen.map((id) => ({ id }))]);
  const { leads, subscribers, struck } = await context.db.transaction().execute(async (db) => {
    const samePhone = await deleteLeads(db, "id", chosen);
    const { leads, subscribers, struck } = await removeAddress(db, email);
    leads.push(...samePhone);
    await rememberErased(db, [emailKey(email), ...chosen]);
    await audit(
      db,
      by,
      "erasure",
      `Erased an address: ${counted(leads.length, "lead")}, ${counted(subscribers.length, "subscription")}`,
    );
    return { leads, subscribers, struck };
  });
  for (const rule of ["automaticMail", "confirmationMail"] as const)
    await forgetAllowance(context, rule, emailKey(email));
  await eraseTraces(context, [...leads, ...subscribers, ...struck]);
  return {
    leads: leads.length,
    subscribers: subscribers.length,
    struckFrom: struck.length > 0 ? [...new Set(struck.map(({ reference }) => reference))] : undefined,
    samePhone: kept.length > 0 ? kept.map(({ reference }) => reference) : undefined,
  };
}
