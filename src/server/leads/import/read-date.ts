import { addDays, instantIn } from "~/domain/calendar";
import type { DateOrder } from "~/domain/leads/import-fields";
import { twoWays, writtenDay } from "~/domain/written-day";

const timeAtEnd =
  /(?:,? (?:at )?|t)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?(?:([ap])\.?m\.?)? ?(z|utc|gmt|[ecmp][sd]t|[+-]\d\d:?\d\d)?$/;
const hoursBehind: Record<string, number> = { edt: 4, est: 5, cdt: 5, cst: 6, mdt: 6, mst: 7, pdt: 7, pst: 8 };
const pad = (number: number | string): string => String(number).padStart(2, "0");

/** The order that the file's own dates prove, as 25/3/2025 does, unless they disagree. */
export function provenOrder(dates: string[]): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const date of dates) {
    const [, first, second] = twoWays.exec(date) ?? [];
    if (Number(first) > 12) orders.add("day-first");
    if (Number(second) > 12) orders.add("month-first");
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

export function isAmbiguous(date: string): boolean {
  const [first = 0, second = 0] = twoWays.exec(date)?.slice(1).map(Number) ?? [];
  return first !== second && first <= 12 && second <= 12;
}

function readDay(text: string, order = provenOrder([text])): string | undefined {
  // A spreadsheet's own count of days.
  if (/^[3-5]\d{4}(\.\d+)?$/.test(text)) return addDays("1899-12-30", Number.parseInt(text, 10));
  return writtenDay(text, order === "day-first");
}

/** The instant that a cell stands for. With no zone it is on the office clock. */
export function readDate(cell: string, order: DateOrder | undefined, timeZone: string): string | undefined {
  const text = cell.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  const [clock = "", hours = "0", minutes = "00", seconds = "00", half, zone] = timeAtEnd.exec(text) ?? [];
  const day = readDay(text.slice(0, text.length - clock.length), order);
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  if (!day || day < "1990" || hour > 23 || minutes > "59" || seconds > "59") return undefined;
  const time = `${pad(hour)}:${minutes}:${seconds}`;
  if (!zone) return instantIn(timeZone, day, time);
  return (
    new Date(`${day}T${time}${/\d/.test(zone) ? zone : `-${pad(hoursBehind[zone] ?? 0)}:00`}`).toJSON() ?? undefined
  );
}
