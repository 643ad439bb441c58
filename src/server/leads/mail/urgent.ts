// An urgent lead is also announced to the urgent list, and once more to everyone if it stays unanswered.

import { type SqlBool, sql } from "kysely";
import type { Lead } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import type { Context } from "../../context";
import { countRows } from "../../db/listing";
import type { OutboxRow } from "../../db/tables";
import { takeShare } from "../../limits/rate-limit";
import { noteReached } from "../../limits/reached";
import type { Letter } from "../../mail/letter";
import { newMessage, queue, skipped } from "../../outbox/queue";
import { readList, whoIsTold } from "../../team/recipients";
import { minute, timeFromNow } from "../../time";
import { isPressing } from "../rows/inquiries";
import { notification } from "./lead-letters";

/** Anyone can tick the box, so a pager is spared past a limit. */
export async function urgentMessages(
  store: Pick<Context, "db" | "sign" | "config">,
  lead: Lead,
  network: string,
): Promise<OutboxRow[]> {
  if (!lead.urgent || !(await readList(store, "urgent"))?.length) return [];
  const notice = newMessage("urgent-notice", { lead_id: lead.id });
  if (await takeShare(store, "urgentNotices", "staff", network)) return [notice];
  await noteReached(store.db, "pager");
  const reason = "Urgent notices have reached their limit for the hour. The usual mail is still sent.";
  return [{ ...notice, ...skipped(reason) }];
}

export async function urgentNotice(context: Context, lead: Lead): Promise<Letter | undefined> {
  const { urgent } = await whoIsTold(context);
  return urgent.length > 0 ? { ...(await notification(context, lead)), to: urgent } : undefined;
}

export async function queueUrgentReminders({ db: database, wakeOutbox }: Context): Promise<void> {
  const isDue = sql<SqlBool>`${isPressing} and reminded_at is null
    and created_at <= ${timeFromNow(-limits.urgentReminderMinutes * minute)}`;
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

/** Nothing, once it is answered or corrected. The urgent list gets it too, unless they were spared the first notice. */
export async function urgentReminder(context: Context, lead: Lead): Promise<Letter | undefined> {
  const { db } = context;
  if (!(await countRows(db.selectFrom("leads").where("id", "=", lead.id).where(isPressing)))) return undefined;
  const notices = db.selectFrom("outbox").where("lead_id", "=", lead.id).where("kind", "=", "urgent-notice");
  const urgent = (await countRows(notices.where("state", "!=", "skipped"))) ? (await whoIsTold(context)).urgent : [];
  const letter = await notification(context, lead, "URGENT, still unanswered: ");
  return { ...letter, to: [...new Set([...letter.to, ...urgent])] };
}
