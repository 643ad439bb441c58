import { setTimeout as pause } from "node:timers/promises";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Worker } from "../leads/desk/assignees";
import { type Seen, seenColumns, unseen } from "../leads/desk/seen";
import { applyChange } from "../leads/desk/work-lead";
import { lockLead } from "../leads/rows/lead-rows";
import { second, timeFromNow } from "../time";

export type Chosen = { id: string } & Seen;

const patienceMs = 15 * second;

/** Answers with what has then been seen. A lead that has changed since it was seen keeps its meeting. */
function cancel(context: Context, by: Worker, { id, ...seen }: Chosen): Promise<Chosen | undefined> {
  return context.db.transaction().execute(async (db) => {
    const lead = await lockLead(db, id);
    if (!lead || (await unseen(db, id, seen))) return undefined;
    await applyChange({ ...context, db }, by, lead, { meetingAt: null });
    const row = await db.selectFrom("leads").select(seenColumns[1]).where("id", "=", id).executeTakeFirstOrThrow();
    return { id, seenUpTo: row.changedAt };
  });
}

async function mailHasLeft({ db }: Context, ids: string[]): Promise<boolean> {
  const unsent = db
    .selectFrom("outbox")
    .select("last_error")
    .where("lead_id", "in", ids)
    .where("kind", "in", ["meeting-for-staff", "meeting-for-visitor"])
    .where("next_attempt_at", "is not", null);
  const giveUpAt = Date.now() + patienceMs;
  for (let waiting = await unsent.execute(); waiting.length > 0; waiting = await unsent.execute()) {
    if (Date.now() > giveUpAt || waiting.some(({ last_error }) => last_error)) return false;
    await pause(100);
  }
  return true;
}

/**
 * A lead's mail is deleted with it, so its meeting's cancellation must leave first. Mail that cannot leave stops only
 * the first try, so that a fault never makes an erasure impossible. Answers with the leads as they have then been seen.
 */
export async function cancelMeetingsFirst(context: Context, by: Worker, chosen: Chosen[]): Promise<Chosen[]> {
  if (chosen.length === 0) return chosen;
  const ids = chosen.map(({ id }) => id);
  const standing = await context.db
    .selectFrom("leads")
    .select("id")
    .where("id", "in", ids)
    .where("meeting_at", ">", timeFromNow())
    .execute();
  const cancelled = new Map<string, Chosen>();
  for (const lead of chosen) {
    const nowSeen = standing.some(({ id }) => id === lead.id) && (await cancel(context, by, lead));
    if (nowSeen) cancelled.set(lead.id, nowSeen);
  }
  context.wakeOutbox();
  if (!(await mailHasLeft(context, ids)) && cancelled.size > 0)
    throw new Problem(
      409,
      `${cancelled.size > 1 ? "The meetings are" : "The meeting is"} canceled, but the mail that says so has not left, so nothing was deleted. Try again once it has, or now to delete that mail too.`,
    );
  return chosen.map((lead) => cancelled.get(lead.id) ?? lead);
}
