import type { Lead, Meeting } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import { offeredTimes, type Span } from "~/domain/meeting-times";
import { officeHoursOf, usualHours } from "~/site/office-hours";
import type { Context } from "../context";
import { takeTurn } from "../db/site-state";
import type { Database } from "../db/tables";
import { fieldProblem } from "../http/problem";
import { recipients } from "../leads/desk/assignees";
import { minute } from "../time";

const meetingMs = limits.meetingMinutes * minute;

interface Diary {
  /** The busy times of those who take meetings: everyone who has given a feed or a video link. */
  hosts: Map<string | null, Span[]>;
  meetings: { reference: string; hostId: string | null; span: Span }[];
}

const spanAt = (at: string): Span => [Date.parse(at), Date.parse(at) + meetingMs];
const overlap = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];

async function readDiary(db: Database, first: string, last: string): Promise<Diary> {
  const period: Span = [Date.parse(first), spanAt(last)[1]];
  const calendars = await db
    .selectFrom("calendars")
    .select(["id", "busy"])
    .where("id", "in", recipients(db).select("id"))
    .where((row) => row.or([row("feed_url", "!=", ""), row("meeting_link", "!=", "")]))
    .execute();
  const leads = await db
    .selectFrom("leads")
    .select(["reference", "fields"])
    .where("meeting_at", ">", new Date(period[0] - meetingMs).toISOString())
    .where("meeting_at", "<", new Date(period[1]).toISOString())
    .execute();
  return {
    hosts: new Map(
      calendars.map(({ id, busy }) => [id, JSON.parse(busy).filter((span: Span) => overlap(span, period))]),
    ),
    meetings: leads.map(({ reference, fields }) => {
      const { at, hostId }: Meeting = JSON.parse(fields).meeting;
      return { reference, hostId, span: spanAt(at) };
    }),
  };
}

/** With no hosts, the firm has one calendar. A meeting that is no host's takes up one of those who are free. */
function isSomeoneFree({ hosts, meetings }: Diary, time: Span): boolean {
  const held = meetings.filter(({ span }) => overlap(span, time)).map(({ hostId }) => hostId);
  const free = [...hosts].filter(([id, busy]) => !held.includes(id) && !busy.some((span) => overlap(span, time)));
  return (hosts.size > 0 ? free.length : 1) > held.filter((id) => !hosts.has(id)).length;
}

export async function freeTimes({ db, content }: Context): Promise<string[]> {
  const { hours, timeZone } = content.site.company;
  const times = offeredTimes(officeHoursOf(hours) ?? usualHours, timeZone, Date.now());
  if (times.length === 0) return [];
  const diary = await readDiary(db, String(times[0]), String(times.at(-1)));
  return times.filter((time) => isSomeoneFree(diary, spanAt(time)));
}

function clashIn(diary: Diary, { at, hostId }: Meeting, by: string): string | undefined {
  const time = spanAt(at);
  const other = diary.meetings.find(
    (meeting) => overlap(meeting.span, time) && (meeting.hostId === hostId || !diary.hosts.has(meeting.hostId)),
  );
  if (other) return `A meeting with ${other.reference} is already confirmed for then.`;
  if (diary.hosts.get(hostId)?.some((span) => overlap(span, time)))
    return `${hostId === by ? "Your calendar" : "The calendar of this meeting’s host"} is busy then.`;
  return hostId || isSomeoneFree(diary, time) ? undefined : "Nobody who takes meetings is free then.";
}

/** Call this before the lead is saved. Confirmations take turns, so of two at once the second sees the first. */
export async function refuseIfClashing(transaction: Database, before: Lead, next: Meeting, by: string): Promise<void> {
  await takeTurn(transaction, "meetingSetAt");
  const { hosts, meetings } = await readDiary(transaction, next.at, next.at);
  // A meeting that moves is not in its own way, though its invitation may be in the feed by now.
  const own = before.meeting && `${spanAt(before.meeting.at)}`;
  const hostId = before.meeting?.hostId ?? null;
  const busy = hosts.get(hostId)?.filter((span) => `${span}` !== own);
  if (busy) hosts.set(hostId, busy);
  const others = meetings.filter(({ reference }) => reference !== before.reference);
  const clash = clashIn({ hosts, meetings: others }, next, by);
  if (clash) throw fieldProblem(409, "ifFree", clash);
}
