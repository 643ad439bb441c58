import { instantIn } from "~/domain/calendar";
import { type Deadlines, deadlinesAt } from "~/domain/leads/overdue";
import { pageData } from "../client/island-data";

const formats = new Map<string, Intl.DateTimeFormat>();

function onOfficeClock(instant: string | number, locale: string, dateStyle: "medium" | "short"): string {
  const { timeZone } = pageData.company;
  // Making a format costs far more than using it, and an export writes a time for every lead.
  const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, { timeZone, dateStyle, timeStyle: "short" });
  formats.set(locale, format);
  return format.format(new Date(instant));
}

/** "Jun 2, 2025, 10:00 AM", on the office clock. */
export function readableTime(instant: string | number): string {
  return onOfficeClock(instant, "en-US", "medium");
}

/** An imported date that had no time is kept as midnight to the millisecond, and reads as the day alone. */
export function timeOrDay(instant: string): string {
  const time = readableTime(instant);
  return instant.endsWith(":00.000Z") ? time.replace(/, 12:00\sAM$/, "") : time;
}

/** "2025-06-02 10:00", on the office clock: spreadsheets read it as a date. */
export function sortableTime(instant: string | number): string {
  return onOfficeClock(instant, "sv-SE", "short");
}

/** The instant at which the office clock shows what a `datetime-local` input holds. */
export function instantOf(officeTime: string): string {
  return instantIn(pageData.company.timeZone, officeTime.slice(0, 10), officeTime.slice(11));
}

export function deadlinesNow(): Deadlines {
  return deadlinesAt(Date.now(), pageData.company.timeZone);
}
