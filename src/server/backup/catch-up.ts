// What the site has done since a backup, and a restore must not undo, is done to the backup's working copy first.
import { sql } from "kysely";
import { senderOf, withSender } from "~/domain/leads/lead";
import { counted } from "~/domain/wording";
import { readState, writeStateIf } from "../db/site-state";
import type { Database } from "../db/tables";
import { shredDiscarded } from "../files/file-store";
import { deleteLeads, removeAddress } from "../leads/erasure/erase";
import { erasedSince } from "../leads/erasure/remember";
import { addressesIn } from "../leads/erasure/strike-address";
import { findLead, saveLead } from "../leads/rows/lead-rows";

const namedLeads = 20;

/** A lead that outlived the erasure of its address had been given another by then. */
async function keepIfCorrected(backup: Database, db: Database, id: string): Promise<void> {
  const [then, now] = [await findLead(backup, id), await findLead(db, id)];
  if (then && now) await saveLead(backup, withSender(then, senderOf(now)));
}

async function eraseAgain(backup: Database, db: Database): Promise<string[]> {
  const wasErased = await erasedSince(backup, db);
  if (!wasErased) return [];
  const leads = await backup.selectFrom("leads").select(["id", "email_key"]).execute();
  const subscribers = await backup.selectFrom("subscribers").select(["id", "email_key"]).execute();
  const { rows: mentions } = await sql<{ text: string }>`select text from timeline where text like '%@%'
    union select from_address || ' ' || recipients from messages`.execute(backup);
  const addresses = new Set([
    ...[...leads, ...subscribers].map(({ email_key }) => email_key),
    ...mentions.flatMap(({ text }) => addressesIn(text)),
  ]);
  const erased = [...addresses].filter(wasErased);
  await deleteLeads(backup, "id", leads.map(({ id }) => id).filter(wasErased));
  for (const { id, email_key } of leads) if (erased.includes(email_key)) await keepIfCorrected(backup, db, id);
  for (const address of erased) await removeAddress(backup, address);
  for (const { id } of subscribers)
    if (wasErased(id)) await backup.deleteFrom("subscribers").where("id", "=", id).execute();
  await shredDiscarded(backup);
  return erased.length > 0 ? [`Repeated ${counted(erased.length, "erasure")} made since the backup.`] : [];
}

/** Undoing a deletion is one use of a restore, so these come back, but not unannounced. */
async function deletedSince(backup: Database, db: Database): Promise<string[]> {
  if (!(await db.selectFrom("audit").select("id").where("kind", "=", "erasure").limit(1).executeTakeFirst())) return [];
  const present = new Set((await db.selectFrom("leads").select("id").execute()).map(({ id }) => id));
  const leads = await backup.selectFrom("leads").select(["id", "reference"]).execute();
  const back = leads.filter(({ id }) => !present.has(id)).map(({ reference }) => reference);
  const named = back.slice(0, namedLeads).join(", ") + (back.length > namedLeads ? " and more" : "");
  return back.length > 0
    ? [`Brought back ${counted(back.length, "lead")} that the site no longer held: ${named}.`]
    : [];
}

async function keepDeliveries(backup: Database, db: Database): Promise<void> {
  const unsent = backup.selectFrom("outbox").select("id").where("state", "in", ["waiting", "failed", "saved"]);
  for (const { id } of await unsent.execute()) {
    const progress = await db
      .selectFrom("outbox")
      .select(["state", "attempts", "accepted", "next_attempt_at", "finished_at"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!progress) continue;
    const kept = progress.state === "sent" ? { ...progress, last_error: null } : { accepted: progress.accepted };
    await backup.updateTable("outbox").set(kept).where("id", "=", id).execute();
  }
  const digestDay = await readState(db, "digestDay");
  if (digestDay) await writeStateIf(backup, "digestDay", digestDay, "<", digestDay);
}

/** Answers with what to tell the operator. */
export async function catchUp(backup: Database, db: Database): Promise<string[]> {
  // The copy is thrown away afterwards.
  await sql`pragma synchronous = OFF`.execute(backup);
  await keepDeliveries(backup, db);
  return [...(await eraseAgain(backup, db)), ...(await deletedSince(backup, db))];
}
