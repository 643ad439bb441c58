import { addDays, clockIn, instantIn, isBusinessDay } from "./calendar";
import { limits } from "./limits";

const daysAhead = 14;
const noticeMs = 2 * 3_600_000;

/** A start and an end, in milliseconds. */
export type Span = [number, number];

export interface OfficeHours {
  /** Such as "Monday". */
  dayOfWeek: string[];
  /** As 08:30. */
  opens: string;
  closes: string;
}

/** The instants that a visitor may ask for: each hour that the office is open in the next two weeks. */
export function offeredTimes({ dayOfWeek, opens, closes }: OfficeHours, timeZone: string, now: number): string[] {
  const { day: today } = clockIn(timeZone, now);
  const times: string[] = [];
  for (let ahead = 0; ahead <= daysAhead; ahead++) {
    const day = addDays(today, ahead);
    const weekday = new Date(day).toLocaleDateString("en-US", { timeZone: "UTC", weekday: "long" });
    if (!isBusinessDay(day) || !dayOfWeek.includes(weekday)) continue;
    const last = Date.parse(instantIn(timeZone, day, closes)) - limits.meetingMinutes * 60_000;
    for (let time = Date.parse(instantIn(timeZone, day, opens)); time <= last; time += 3_600_000)
      if (time >= now + noticeMs && time <= now + daysAhead * 86_400_000) times.push(new Date(time).toISOString());
  }
  return times;
}
