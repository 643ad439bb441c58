// Staff can edit neither a timeline nor a delivery's error, so an erased address is struck from those for them.
import { sql } from "kysely";
import { emailKey } from "~/domain/leads/plain-text";
import type { Database } from "../../db/tables";

const addresses =
  /(?<![\p{L}\p{N}_.+-])[\p{L}\p{M}\p{N}_.+'!#$%&*/=?^`{|}~-]{1,64}@[\p{L}\p{M}\p{N}-]+(?:\.[\p{L}\p{M}\p{N}-]+)*/gu;

export const addressesIn = (text: string): string[] => (text.match(addresses) ?? []).map(emailKey);

/** By key, because a mail server may quote an address in another case, or its domain in Punycode. */
function struck(text: string, keys: string[]): string {
  return text.replace(addresses, (found) => {
    // What came before it, as in to='pat@example.org', could be part of an address.
    const starts = [0, ...[...found.matchAll(/[^\p{L}\p{M}\p{N}_.+@-]/gu)].map(({ index }) => index + 1)];
    const start = starts.find((index) => keys.includes(emailKey(found.slice(index))));
    return start === undefined ? found : `${found.slice(0, start)}[erased address]`;
  });
}

/** Answers with the leads whose timeline held it, as in a correction or a reply. */
export async function strikeFromTimelines(
  transaction: Database,
  email: string,
): Promise<{ id: string; reference: string }[]> {
  const entries = await transaction
    .selectFrom("timeline")
    .innerJoin("leads", "leads.id", "lead_id")
    .select(["timeline.id", "text", "lead_id", "reference"])
    .where("text", "like", "%@%")
    .execute();
  const references = new Map<string, string>();
  const keys = [emailKey(email)];
  for (const { id, text: before, lead_id, reference } of entries) {
    const text = struck(before, keys);
    if (text === before) continue;
    await transaction.updateTable("timeline").set({ text }).where("id", "=", id).execute();
    references.set(lead_id, reference);
  }
  return [...references].map(([id, reference]) => ({ id, reference }));
}

/** On other people's leads, what the address wrote is deleted, and it is struck from the rest. Answers with those leads. */
export async function strikeFromConversations(
  transaction: Database,
  email: string,
): Promise<{ id: string; reference: string }[]> {
  const key = emailKey(email);
  const rows = await transaction
    .selectFrom("messages")
    .innerJoin("leads", "leads.id", "lead_id")
    .select(["messages.id", "lead_id", "reference", "direction", "from_address"])
    .select(["recipients", "subject", "text", "quoted"])
    .where(
      sql<boolean>`lower(from_address || recipients || subject || text || quoted) like ${`%${key.split("@")[0]?.replace(/[^a-z0-9.]/g, "%")}@%`}`,
    )
    .execute();
  const references = new Map<string, string>();
  for (const { id, lead_id, reference, direction, from_address, ...before } of rows) {
    const after = Object.fromEntries(Object.entries(before).map(([name, text]) => [name, struck(text, [key])]));
    if (direction === "in" && from_address === key) {
      await transaction.updateTable("files").set({ lead_id: null, name: "" }).where("message_id", "=", id).execute();
      await transaction.updateTable("timeline").set({ author: "[erased address]" }).where("id", "=", id).execute();
      await transaction.deleteFrom("messages").where("id", "=", id).execute();
    } else if (JSON.stringify(after) === JSON.stringify(before)) continue;
    else {
      const recipients = JSON.stringify(JSON.parse(before.recipients).filter((address: string) => address !== key));
      await transaction
        .updateTable("messages")
        .set({ ...after, recipients })
        .where("id", "=", id)
        .execute();
    }
    references.set(lead_id, reference);
  }
  return [...references].map(([id, reference]) => ({ id, reference }));
}

/** One message's refusal is copied to all the mail that waits behind it. */
export async function strikeFromDeliveries(transaction: Database, keys: string[]): Promise<void> {
  if (keys.length > 0) await transaction.deleteFrom("outbox").where("former_address", "in", keys).execute();
  const errors = await transaction
    .selectFrom("outbox")
    .select("last_error")
    .distinct()
    .where("last_error", "like", "%@%")
    .execute();
  for (const { last_error: before } of errors) {
    const after = struck(String(before), keys);
    if (after !== before)
      await transaction.updateTable("outbox").set({ last_error: after }).where("last_error", "=", before).execute();
  }
}
