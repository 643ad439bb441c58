// Days are written as 2027-01-31, and times of day as 14:30.
import { allForYear } from "@18f/us-federal-holidays";
import { TZDate } from "@date-fns/tz";

const dayMs = 86_400_000;
const holidaysByYear = new Map<number, string[]>();
const clocks = new Map<string, Intl.DateTimeFormat>();

function holidaysOf(year: number): string[] {
  const holidays = holidaysByYear.get(year) ?? allForYear(year).map(({ dateString }) => dateString);
  holidaysByYear.set(year, holidays);
  return holidays;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * dayMs).toISOString().slice(0, 10);
}

/** Monday to Friday, except the days on which federal holidays are observed. */
export function isBusinessDay(day: string): boolean {
  const date = new Date(day);
  const year = date.getUTCFullYear();
  // New Year's Day can be observed in December.
  return date.getUTCDay() % 6 !== 0 && ![...holidaysOf(year), ...holidaysOf(year + 1)].includes(day);
}

/** A negative count goes back. */
export function addBusinessDays(day: string, count: number): string {
  if (count === 0) return day;
  const next = addDays(day, Math.sign(count));
  return addBusinessDays(next, isBusinessDay(next) ? count - Math.sign(count) : count);
}

/** What a clock in a time zone shows at an instant. The time has seconds. */
export function clockIn(timeZone: string, instant: number): { day: string; time: string } {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  clocks.set(timeZone, clock);
  const [day = "", time = ""] = clock.format(instant).split(" ");
  return { day, time };
}

/** The instant at which a clock in a time zone shows this day and time. */
export function instantIn(timeZone: string, day: string, time = "00:00"): string {
  const [year = 0, month = 1, date = 1, hour = 0, minute = 0, second = 0] = `${day} ${time}`.split(/\D/).map(Number);
  return new Date(+new TZDate(year, month - 1, date, hour, minute, second, timeZone)).toISOString();
}

export function dayIn(timeZone: string, instant = Date.now()): string {
  return clockIn(timeZone, instant).day;
}

/** When the date next changes. Not every day has 24 hours. */
export function endOfDayIn(timeZone: string, instant: number): number {
  return Date.parse(instantIn(timeZone, addDays(dayIn(timeZone, instant), 1)));
}

/** "Jan 31, 2027". */
export function readableDay(day: string): string {
  return new Date(day).toLocaleDateString("en-US", { timeZone: "UTC", dateStyle: "medium" });
}

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en-US", { timeZone }));
  } catch {
    return false;
  }
}
