import type { OwnCalendar } from "~/api/meetings";
import type { Database } from "../db/tables";
import { timeFromNow } from "../time";

/** Whoever has a feed's address can read the calendar, so only its host is ever given out. */
export async function calendarOf(db: Database, id: string | null): Promise<OwnCalendar> {
  const row = await db
    .selectFrom("calendars")
    .select(["feed_url", "meeting_link", "read_at", "problem"])
    .where("id", "=", id)
    .executeTakeFirst();
  return {
    feedHost: row?.feed_url ? new URL(row.feed_url).host : null,
    meetingLink: row?.meeting_link ?? "",
    readAt: row?.read_at ?? null,
    problem: row?.problem ?? null,
  };
}

/** What is left out stays as it is. */
export async function saveCalendar(
  db: Database,
  id: string,
  { calendarUrl, meetingLink }: { calendarUrl?: string; meetingLink?: string },
): Promise<void> {
  if (calendarUrl === undefined && meetingLink === undefined) return;
  const blank = { feed_url: "", meeting_link: "", busy: "[]", problem: null, read_at: null, due_at: null };
  await db
    .insertInto("calendars")
    .values({ id, ...blank })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const own = db.updateTable("calendars").where("id", "=", id);
  if (meetingLink !== undefined) await own.set({ meeting_link: meetingLink }).execute();
  if (calendarUrl === undefined) return;
  await own.set({ feed_url: calendarUrl, busy: "[]", read_at: null }).where("feed_url", "!=", calendarUrl).execute();
  await own.set({ problem: null, due_at: calendarUrl ? timeFromNow() : null }).execute();
}
