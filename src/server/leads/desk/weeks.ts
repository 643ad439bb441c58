import { addDays, clockIn, instantIn } from "~/domain/calendar";

export interface Week {
  /** Its Monday, as a date. */
  start: string;
  from: string;
  until: string;
}

/** The latest weeks in a time zone, from Monday midnight to Monday midnight, ending with the one that holds `now`. */
export function recentWeeks(count: number, now: Date, timeZone: string): Week[] {
  const { day: today } = clockIn(timeZone, now.getTime());
  const thisMonday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  return Array.from({ length: count }, (_, index) => {
    const start = addDays(thisMonday, (index + 1 - count) * 7);
    return { start, from: instantIn(timeZone, start), until: instantIn(timeZone, addDays(start, 7)) };
  });
}
