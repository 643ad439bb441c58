import { addBusinessDays, clockIn, instantIn, isBusinessDay } from "../calendar";
import { limits } from "../limits";
import { type Lead, openStatuses } from "./lead";

/** What is due at one moment: follow-ups up to `today`, and leads still New that came before `overdueBefore`. */
export interface Deadlines {
  today: string;
  overdueBefore: string;
}

/** The clock stands still on weekends and holidays, so a lead from one waits from the next business day's start. */
export function deadlinesAt(now: number, timeZone: string): Deadlines {
  const { day: today, time } = clockIn(timeZone, now);
  const day = addBusinessDays(today, -limits.promisedBusinessDays);
  return { today, overdueBefore: instantIn(timeZone, day, isBusinessDay(today) ? time : "00:00") };
}

export function isOverdue(lead: Pick<Lead, "status" | "createdAt" | "sales">, { overdueBefore }: Deadlines): boolean {
  return lead.sales !== false && lead.status === "new" && lead.createdAt < overdueBefore;
}

export function isFollowUpDue(
  { status, followUpOn }: Pick<Lead, "status" | "followUpOn">,
  { today }: Deadlines,
): boolean {
  return followUpOn !== null && followUpOn <= today && openStatuses.includes(status);
}
