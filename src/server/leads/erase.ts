import { sql } from "kysely";
import type { Erased } from "~/api/desk";
import { emailKey } from "~/domain/leads/text-fields";
import { counted } from "~/domain/wording";
import { type Actor, audit } from "../audit/audit";
import type { Context } from "../context";
import { flushErased } from "../db/database";
import type { Database, LeadRow } from "../db/tables";
import { discardFilesOf, shredDiscarded } from "../files/file-store";
import { forgetAllowance } from "../limits/rate-limit";
import { eraseSavedMail } from "../mail/mailbox";
import { dueDigestOwner } from "./due-digest";
import { adjustCounts } from "./lead-counts";
import { lockLead } from "./lead-rows";
import { type Seen, unseen } from "./seen";

type Deleted = Pick<LeadRow, "id" | "digest_id">;

/** Notes, queued messages and idempotency keys go with their lead. */
async function deleteLeads(transaction: Database, column: "id" | "email_key", values: string[]): Promise<Deleted[]> {
  if (values.length === 0) return [];
  await discardFilesOf(transaction, transaction.selectFrom("leads").select("id").where(column, "in", values));
  const deleted = await transaction
    .deleteFrom("leads")
    .where(column, "in", values)
    .returning(["id", "kind", "status", "digest_id"])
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
  chosen: ({ id: string } & Seen)[],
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
    if (leads.length > 0)
      await audit(db, by, "erasure", `Deleted ${leads.length === 1 ? "a lead" : counted(leads.length, "lead")}`);
    return { leads, stale: present.size };
  });
  await eraseTraces(context, leads);
  return { done: leads.length, stale };
}

/** Staff cannot edit a timeline, so an address in another lead's correction or reply is struck out for them. */
async function strikeFromTimelines(transaction: Database, email: string): Promise<{ id: string; reference: string }[]> {
  const address = new RegExp(
    `(?<![\\w.+-])${email.replace(/[^\p{L}\p{N}@_-]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)}(?![\\w-]|\\.\\w)`,
    "giu",
  );
  const entries = await transaction
    .selectFrom("timeline")
    .innerJoin("leads", "leads.id", "lead_id")
    .select(["timeline.id", "text", "lead_id", "reference"])
    // The databases fold only ASCII alike, so this narrows by the address's last label.
    .where(sql<boolean>`lower(text) like ${`%@%${/[a-z0-9]*$/.exec(email.toLowerCase())?.[0]}%`}`)
    .execute();
  const references = new Map<string, string>();
  for (const { id, text, lead_id, reference } of entries) {
    const struck = text.replace(address, "[erased address]");
    if (struck === text) continue;
    await transaction.updateTable("timeline").set({ text: struck }).where("id", "=", id).execute();
    references.set(lead_id, reference);
  }
  return [...references].map(([id, reference]) => ({ id, reference }));
}

export async function eraseAddress(context: Context, by: Actor, email: string): Promise<Erased> {
  const { leads, subscribers, struck } = await context.db.transaction().execute(async (db) => {
    const leads = await deleteLeads(db, "email_key", [emailKey(email)]);
    const struck = await strikeFromTimelines(db, email);
    const subscribers = await db
      .deleteFrom("subscribers")
      .where("email_key", "=", emailKey(email))
      .returning("id")
      .execute();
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
    struckFrom: struck.length > 0 ? struck.map(({ reference }) => reference) : undefined,
  };
}
