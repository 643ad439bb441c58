import { clockIn, instantIn } from "~/domain/calendar";
import { type Deadlines, deadlinesAt } from "~/domain/leads/overdue";
import { pageData } from "../client/island-data";

let readable: Intl.DateTimeFormat | undefined;

/** "Jun 2, 2025, 10:00 AM", on the office clock. */
export function readableTime(instant: string | number): string {
  const { timeZone } = pageData.company;
  readable ??= new Intl.DateTimeFormat("en-US", { timeZone, dateStyle: "medium", timeStyle: "short" });
  return readable.format(new Date(instant));
}

/** An imported date that had no time is kept as midnight to the millisecond, and reads as the day alone. */
export function timeOrDay(instant: string): string {
  const time = readableTime(instant);
  return instant.endsWith(":00.000Z") ? time.replace(/, 12:00\sAM$/, "") : time;
}

/** "2025-06-02 10:00", on the office clock: spreadsheets read it as a date. */
export function sortableTime(instant: string | number): string {
  const { day, time } = clockIn(pageData.company.timeZone, +new Date(instant));
  return `${day} ${time.slice(0, 5)}`;
}

/** The instant at which the office clock shows what a `datetime-local` input holds. */
export function instantOf(officeTime: string): string {
  return instantIn(pageData.company.timeZone, officeTime.slice(0, 10), officeTime.slice(11));
}

export function deadlinesNow(): Deadlines {
  return deadlinesAt(Date.now(), pageData.company.timeZone);
}
