import { setTimeout as pause } from "node:timers/promises";
import { upcomingMeeting } from "~/domain/leads/lead";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Worker } from "../leads/desk/assignees";
import { refuseIfUnseen, type Seen, seenColumns } from "../leads/desk/seen";
import { applyChange } from "../leads/desk/work-lead";
import { lockLead } from "../leads/rows/lead-rows";
import { second } from "../time";

const patienceMs = 15 * second;

/** A lead's mail is deleted with it, so its cancellation must leave first. Answers with what has then been seen. */
export async function cancelMeetingFirst(context: Context, by: Worker, id: string, seen: Seen): Promise<Seen> {
  const nowSeen = await context.db.transaction().execute(async (db) => {
    const lead = await lockLead(db, id);
    if (!lead || !upcomingMeeting(lead)) return seen;
    await refuseIfUnseen(db, id, seen);
    await applyChange({ ...context, db }, by, lead, { meetingAt: null });
    const row = await db.selectFrom("leads").select(seenColumns[1]).where("id", "=", id).executeTakeFirstOrThrow();
    return { seenUpTo: row.changedAt };
  });
  context.wakeOutbox();
  const unsent = context.db
    .selectFrom("outbox")
    .select("last_error")
    .where("lead_id", "=", id)
    .where("kind", "in", ["meeting-for-staff", "meeting-for-visitor"])
    .where("next_attempt_at", "is not", null);
  const giveUpAt = Date.now() + patienceMs;
  for (let waiting = await unsent.execute(); waiting.length > 0; waiting = await unsent.execute()) {
    if (Date.now() > giveUpAt || waiting.some(({ last_error }) => last_error))
      throw new Problem(
        409,
        "The meeting is canceled, but the mail that says so has not left yet, so the lead was kept. Delete it later.",
      );
    await pause(100);
  }
  return nowSeen;
}
