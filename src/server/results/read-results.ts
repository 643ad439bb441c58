// A lead counts on the day that it arrived, and so does its win, whenever that came.
import { type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { ResultRow, ResultSummary } from "~/api/results";
import { addDays, clockIn, instantIn } from "~/domain/calendar";
import { type Breakdown, type Facet, type Figures, firstYearValue, noKey, otherKey, sumOf } from "~/domain/results";
import { countRows } from "../db/listing";
import type { Database, Tables } from "../db/tables";
import { Problem } from "../http/problem";
import { standsForInquiry, waitedLeast } from "../leads/rows/inquiries";
import { day } from "../time";

const usualDays = 30;
const mostYears = 10;
const namedRows = 200;

/** Both days are part of it. */
export interface Range {
  from: string;
  to: string;
  timeZone: string;
}

const daysIn = ({ from, to }: Range): number => (Date.parse(to) - Date.parse(from)) / day + 1;

export function rangeOf(asked: { from?: string | null; to?: string | null }, timeZone: string): Range {
  const to = asked.to ?? clockIn(timeZone, Date.now()).day;
  const range = { from: asked.from ?? addDays(to, 1 - usualDays), to, timeZone };
  if (range.from > to) throw new Problem(400, "The first day is after the last.");
  return range;
}

function isIn({ from, to, timeZone }: Range, isCounted = standsForInquiry): RawBuilder<SqlBool> {
  return sql`created_at >= ${instantIn(timeZone, from)} and created_at < ${instantIn(timeZone, addDays(to, 1))}
    and status != 'spam' and sales = 1 and ${isCounted}`;
}

function leadsIn(
  db: Database,
  range: Range,
  isCounted?: RawBuilder<SqlBool>,
): SelectQueryBuilder<Tables, "leads", object> {
  return db.selectFrom("leads").where(isIn(range, isCounted));
}

const columnOf = (by: Breakdown): RawBuilder<string> => sql.ref(by === "form" ? by : `${by}_key`);

/** The condition for the leads behind a total or, with a key, behind that row. */
export async function countedIn(db: Database, range: Range, by: Breakdown, key?: string): Promise<RawBuilder<SqlBool>> {
  if (!key) return isIn(range);
  if (key !== otherKey) return sql`${isIn(range)} and ${columnOf(by)} = ${key}`;
  const named = (await readRows(db, range, by)).map((row) => row.key).filter((name) => name !== otherKey);
  return named.length > 0 ? sql`${isIn(range)} and ${columnOf(by)} not in (${sql.join(named)})` : isIn(range);
}

function visitsIn(
  db: Database,
  { from, to }: Range,
  facet: Facet,
): SelectQueryBuilder<Tables, "visits", Pick<Figures, "visits">> {
  return db
    .selectFrom("visits")
    .select(sql<number>`sum(count)`.as("visits"))
    .where("facet", "=", facet)
    .where("day", ">=", from)
    .where("day", "<=", to);
}

const leadFigures = [
  sql<number>`count(*)`.as("leads"),
  sql<number>`sum(case when status = 'won' then 1 else 0 end)`.as("won"),
  sql<number>`sum(case when status = 'won' then value else 0 end)`.as("value"),
  sql<number>`sum(case when status = 'won' then monthly_value else 0 end)`.as("monthlyValue"),
] as const;

export async function readRows(db: Database, range: Range, facet: Breakdown): Promise<ResultRow[]> {
  const column = columnOf(facet);
  const groups = [
    // A visit belongs to no form.
    ...(facet === "form" ? [] : await visitsIn(db, range, facet).select("key").groupBy("key").execute()),
    ...(await leadsIn(db, range)
      .select([column.as("key"), ...leadFigures])
      .groupBy(column)
      .execute()),
  ];
  const byKey = new Map<string, Figures>();
  // A blank key is that of a lead which is still being brought up to date.
  for (const { key, ...figures } of groups)
    byKey.set(key || otherKey, sumOf([byKey.get(key || otherKey) ?? {}, figures]));
  const other = byKey.get(otherKey);
  byKey.delete(otherKey);
  const rows = [...byKey]
    .map(([key, figures]) => ({ key, ...figures }))
    .sort(
      (a, b) =>
        firstYearValue(b) - firstYearValue(a) ||
        b.won - a.won ||
        b.leads - a.leads ||
        b.visits - a.visits ||
        a.key.localeCompare(b.key),
    );
  const rest = [...rows.splice(namedRows), ...(other ? [other] : [])];
  return rest.length > 0 ? [...rows, { key: otherKey, ...sumOf(rest) }] : rows;
}

function nextStart(start: string, step: ResultSummary["step"]): string {
  if (step === "month") return `${addDays(`${start.slice(0, 8)}01`, 31).slice(0, 8)}01`;
  return addDays(start, step === "day" ? 1 : 7 - ((new Date(start).getUTCDay() + 6) % 7));
}

async function medianAnswer(db: Database, range: Range): Promise<number | null> {
  const answered = leadsIn(db, range, waitedLeast).where("answer_seconds", "is not", null);
  const count = await countRows(answered);
  if (count === 0) return null;
  const middle = await answered
    .select("answer_seconds")
    .orderBy("answer_seconds")
    .limit(2 - (count % 2))
    .offset((count - 1) >> 1)
    .execute();
  return Math.round(middle.reduce((sum, row) => sum + Number(row.answer_seconds), 0) / Math.max(1, middle.length));
}

export async function readSummary(db: Database, range: Range): Promise<ResultSummary> {
  const days = daysIn(range);
  if (days > mostYears * 366) throw new Problem(400, `Choose at most ${mostYears} years.`);
  const step = days <= 45 ? "day" : days <= 200 ? "week" : "month";
  const periods: ResultRow[] = [];
  for (let from = range.from; from <= range.to; from = nextStart(from, step)) {
    const next = nextStart(from, step);
    const period = { ...range, from, to: next > range.to ? range.to : addDays(next, -1) };
    const parts = [
      ...(await visitsIn(db, period, "page").execute()),
      ...(await leadsIn(db, period).select(leadFigures).execute()),
    ];
    periods.push({ key: from, ...sumOf(parts) });
  }
  return {
    ...range,
    ...sumOf(periods),
    leadsFromVisits: await countRows(leadsIn(db, range).where("page_key", "!=", noKey)),
    medianAnswerSeconds: await medianAnswer(db, range),
    step,
    periods,
  };
}
