// A worker holds a message under a short lease that it keeps renewing. If it dies, the lease lapses and another sends.
import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { kindsIn, type Lane } from "~/domain/messages";
import type { Database, OutboxRow } from "../db/tables";
import { second, timeFromNow } from "../time";

export const leaseMs = 15 * second;

/** Takes the due message that was asked for last, so that neither a new lead nor a Retry waits behind a backlog. */
export async function claim(db: Database, lane: Lane): Promise<OutboxRow | undefined> {
  for (;;) {
    const now = timeFromNow();
    const available = sql<boolean>`next_attempt_at <= ${now} and (leased_until is null or leased_until < ${now})`;
    const due = await db
      .selectFrom("outbox")
      .select("id")
      .where("next_attempt_at", "is not", null)
      .where("kind", "in", kindsIn(lane))
      .where(available)
      .orderBy("asked_at", "desc")
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;
    const claimed = await db
      .updateTable("outbox")
      .set({ lease_id: randomUUID(), leased_until: timeFromNow(leaseMs) })
      .where("id", "=", due.id)
      .where(available)
      .returningAll()
      .executeTakeFirst();
    if (claimed) return claimed;
  }
}

async function updateHeld(db: Database, message: OutboxRow, changes: Partial<OutboxRow>): Promise<void> {
  await db
    .updateTable("outbox")
    .set(changes)
    .where("id", "=", message.id)
    .where("lease_id", "=", message.lease_id)
    // One that was cancelled in mid-attempt stays so, unless it did go out.
    .$if(changes.last_error != null, (update) => update.where("state", "!=", "skipped"))
    .execute();
}

export function renew(db: Database, message: OutboxRow): Promise<void> {
  return updateHeld(db, message, { leased_until: timeFromNow(leaseMs) });
}

/** Records an attempt and lets the message go. */
export function release(db: Database, message: OutboxRow, changes: Partial<OutboxRow>): Promise<void> {
  return updateHeld(db, message, { ...changes, lease_id: null, leased_until: null });
}

/** Ends the wait of everything that is still being tried: a restart often follows a corrected setting. */
export async function makeAllDue(db: Database): Promise<void> {
  const now = timeFromNow();
  await db
    .updateTable("outbox")
    .set({ next_attempt_at: now })
    .where("state", "in", ["waiting", "failed"])
    .where("next_attempt_at", ">", now)
    .execute();
}
