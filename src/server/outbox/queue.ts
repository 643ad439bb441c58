// Messages are queued in the transaction that gives rise to them. A row holds no text: it is composed when it is sent.
import { randomUUID } from "node:crypto";
import { emailKey } from "~/domain/leads/plain-text";
import type { MessageKind } from "~/domain/messages";
import type { Database, OutboxRow } from "../db/tables";
import { type Rule, type Store, takeShare } from "../limits/rate-limit";
import { timeFromNow } from "../time";

type Owner = Partial<Pick<OutboxRow, "lead_id" | "subscriber_id" | "staff_id">>;

/** Puts a message at the head of its lane. */
export function dueNow(): Pick<OutboxRow, "state" | "asked_at" | "next_attempt_at" | "finished_at"> {
  const now = timeFromNow();
  return { state: "waiting", asked_at: now, next_attempt_at: now, finished_at: null };
}

export function newMessage(kind: MessageKind, owner: Owner = {}): OutboxRow {
  return {
    id: randomUUID(),
    kind,
    lead_id: null,
    subscriber_id: null,
    staff_id: null,
    former_address: null,
    attempts: 0,
    accepted: "[]",
    last_error: null,
    created_at: timeFromNow(),
    lease_id: null,
    leased_until: null,
    ...dueNow(),
    ...owner,
  };
}

/** Anyone can type a stranger's address into a form, so mail to it is rationed. */
export async function rationed(
  store: Store,
  rule: Rule,
  message: OutboxRow,
  email: string,
  network: string,
): Promise<OutboxRow> {
  if (await takeShare(store, rule, emailKey(email), network)) return message;
  return { ...message, ...skipped("This address has had its automatic mail for the day.") };
}

/** What a message becomes that is on record, with the reason, and is not sent. */
export function skipped(reason: string): Pick<OutboxRow, "state" | "last_error" | "next_attempt_at" | "finished_at"> {
  return { state: "skipped", last_error: reason, next_attempt_at: null, finished_at: timeFromNow() };
}

export async function queue(transaction: Database, ...messages: OutboxRow[]): Promise<void> {
  await transaction.insertInto("outbox").values(messages).execute();
}

const cancelled = "Cancelled, because the lead was marked as spam.";

/** Stops whatever has not left yet, but for what keeps staff's own calendars true. */
export async function cancelMessages(transaction: Database, leadId: string): Promise<void> {
  await transaction
    .updateTable("outbox")
    .set(skipped(cancelled))
    .where("lead_id", "=", leadId)
    .where("kind", "!=", "meeting-for-staff")
    .where((where) => where.or([where("next_attempt_at", "is not", null), where("state", "in", ["saved", "failed"])]))
    .execute();
}

export async function resumeMessages(transaction: Database, leadId: string): Promise<void> {
  await transaction
    .updateTable("outbox")
    .set({ ...dueNow(), last_error: null })
    .where("lead_id", "=", leadId)
    .where("last_error", "=", cancelled)
    .execute();
}
