import { type SqlBool, sql } from "kysely";
import type { Lead } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import type { Context } from "../../context";
import type { Database, OutboxRow } from "../../db/tables";
import { takeShare } from "../../limits/rate-limit";
import { noteReached } from "../../limits/reached";
import { newMessage, queue, withheld } from "../../outbox/queue";
import { readList, whoIsTold } from "../../team/recipients";
import { minute, timeFromNow } from "../../time";
import { isReplaced } from "../rows/inquiries";

/** Written out, so that the databases see that their index of urgent leads applies. */
export const isPressing = sql<SqlBool>`(urgent = 1 and status = 'new' and not ${isReplaced})`;

/** Anyone can tick the box, so a pager is spared past a limit. */
export async function urgentNotices(
  store: Pick<Context, "db" | "sign" | "config">,
  lead: Lead,
  network: string,
): Promise<OutboxRow[]> {
  if (!lead.urgent || !(await readList(store, "urgent"))?.length) return [];
  const notice = newMessage("urgent-notice", { lead_id: lead.id });
  if (await takeShare(store, "urgentNotices", "staff", network)) return [notice];
  await noteReached(store.db, "pager");
  return [withheld(notice, "Urgent notices have reached their limit for the hour. The usual mail is still sent.")];
}

export async function queueUrgentReminders({ db: database, wakeOutbox }: Context): Promise<void> {
  const isDue = sql<SqlBool>`${isPressing} and reminded_at is null and created_at <= ${timeFromNow(-limits.urgentReminderMinutes * minute)}`;
  for (const { id } of await database.selectFrom("leads").select("id").where(isDue).execute()) {
    await database.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable("leads")
        .set({ reminded_at: timeFromNow() })
        .where("id", "=", id)
        .where(isDue)
        .executeTakeFirst();
      if (numUpdatedRows > 0) await queue(db, newMessage("urgent-reminder", { lead_id: id }));
    });
    wakeOutbox();
  }
}

/** For a lead that a correction has replaced. If the correction is urgent, it has a reminder of its own. */
export async function cancelReminder(transaction: Database, id: string): Promise<void> {
  await transaction
    .updateTable("leads")
    .set({ reminded_at: timeFromNow() })
    .where("id", "=", id)
    .where("urgent", "=", 1)
    .execute();
  await transaction
    .updateTable("outbox")
    .set({
      state: "skipped",
      last_error: "A correction replaced this lead.",
      next_attempt_at: null,
      finished_at: timeFromNow(),
    })
    .where("lead_id", "=", id)
    .where("kind", "=", "urgent-reminder")
    .where("next_attempt_at", "is not", null)
    .execute();
}

/** Those on the urgent list too, unless they were spared the first notice. */
export async function remindedAddresses(context: Context, leadId: string, form: string): Promise<string[]> {
  const notice = await context.db
    .selectFrom("outbox")
    .select("id")
    .where("lead_id", "=", leadId)
    .where("kind", "=", "urgent-notice")
    .where("state", "!=", "skipped")
    .executeTakeFirst();
  const { leads, urgent } = await whoIsTold(context, form);
  return [...new Set([...leads, ...(notice ? urgent : [])])];
}
