import * as z from "zod/mini";

const months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const isoDay = z.iso.date();

/** A day in numbers with the year last, which only its writer's habit makes plain. */
export const twoWays = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)(?!\d)/;

function yearMonthDay(text: string, dayFirst?: boolean): (string | number | undefined)[] {
  const numbers = text.match(/\d+/g) ?? [];
  const month = months.findIndex((name) => new RegExp(`(?<![a-z])${name}`, "i").test(text)) + 1;
  const [first, second, third] = numbers;
  if (month > 0 && numbers.length === 2) return first?.length === 4 ? [first, month, second] : [second, month, first];
  if (/^\d{4}([-/.])\d\d?\1\d\d?$/.test(text)) return numbers;
  if (dayFirst === undefined || twoWays.exec(text)?.[0] !== text) return [];
  return dayFirst ? [third, second, first] : [third, first, second];
}

/** A day as people write it, as 2027-01-31. One that can be read two ways needs `dayFirst`. */
export function writtenDay(text: string, dayFirst?: boolean): string | undefined {
  const [year, month, date] = yearMonthDay(text, dayFirst).map((part) => String(part).padStart(2, "0"));
  return isoDay.safeParse(`${year?.padStart(4, "20")}-${month}-${date}`).data;
}
