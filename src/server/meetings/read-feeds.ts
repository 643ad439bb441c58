import { limits } from "~/domain/limits";
import { counted } from "~/domain/wording";
import { Workshop } from "~/workshop/for-server";
import type { Context } from "../context";
import type { CalendarRow } from "../db/tables";
import { fetchOutside, NotFetched } from "../http/fetch-outside";
import { recipients } from "../leads/desk/assignees";
import { day, minute, second, timeFromNow } from "../time";

const everyMs = 5 * minute;
const aheadMs = 90 * day;

/** A feed that fails leaves its last busy times standing. */
async function readFeed({ config, content }: Context, workshop: Workshop, url: string): Promise<Partial<CalendarRow>> {
  try {
    const bounds = { siteUrl: config.siteUrl, mostBytes: limits.feedBytes, timeoutMs: limits.feedSeconds * second };
    const file = await fetchOutside(url, bounds);
    const { timeZone } = content.site.company;
    const read = await workshop.make("busyTimes", { file, timeZone, from: Date.now(), to: Date.now() + aheadMs });
    if ("problem" in read) return read;
    const unread = `${counted(read.unreadEvents, "event")} could not be understood. The others count as busy.`;
    return { busy: JSON.stringify(read.busy), read_at: timeFromNow(), problem: read.unreadEvents > 0 ? unread : null };
  } catch (error) {
    return { problem: error instanceof NotFetched ? error.message : "Its events could not be worked out." };
  }
}

export async function readDueFeeds(context: Context): Promise<void> {
  const { db } = context;
  const due = await db
    .selectFrom("calendars")
    .select(["id", "feed_url", "due_at"])
    .where("due_at", "<=", timeFromNow())
    .where("id", "in", recipients(db).select("id"))
    .execute();
  if (due.length === 0) return;
  // Its own, so that no picture waits behind a calendar.
  const workshop = new Workshop({ jobMs: 30 * second });
  await Promise.all(
    due.map(async ({ id, feed_url, due_at }) => {
      const unchanged = db.updateTable("calendars").where("id", "=", id).where("feed_url", "=", feed_url);
      const claim = unchanged.set({ due_at: timeFromNow(everyMs) }).where("due_at", "=", due_at);
      if (!(await claim.returning("id").executeTakeFirst())) return;
      await unchanged.set(await readFeed(context, workshop, feed_url)).execute();
    }),
  ).finally(() => workshop.close());
}
