import { sql } from "kysely";
import type { Overview, Tally } from "~/api/desk";
import type { LeadKind } from "~/domain/leads/lead";
import { keysOf } from "~/domain/results";
import { countRows } from "../../db/listing";
import type { Database, LeadRow } from "../../db/tables";
import { standsForInquiry } from "../rows/inquiries";
import { recentWeeks, type Week } from "./weeks";

const weekCount = 12;
const namedSources = 7;

function ranked(tallies: Tally[]): Tally[] {
  return tallies.sort((a, b) => b.count - a.count || a.label.localeCompare(b.label));
}

/** The dates are hidden from the planner, which then reads the column's own index in order, and sorts nothing. */
async function countsBy(db: Database, column: "channel" | "services", from: string): Promise<Tally[]> {
  const groups = await db
    .selectFrom("leads")
    .select([sql.ref<string>(column).as("label"), db.fn.countAll().as("count")])
    .where(sql`coalesce(created_at, '')`, ">=", from)
    .where("status", "!=", "spam")
    .where(standsForInquiry)
    .groupBy(column)
    .execute();
  return groups.map(({ label, count }) => ({ label, count: Number(count) }));
}

/** Joins the names that Results counts as one source, under the most frequent of them. */
function bySource(channels: Tally[]): Tally[] {
  const joined = new Map<string, Tally>();
  for (const { label, count } of ranked(channels)) {
    const { source } = keysOf({ utm_source: label });
    const known = joined.get(source) ?? { label, count: 0 };
    joined.set(source, { ...known, count: known.count + count });
  }
  return ranked([...joined.values()]);
}

/** All less the spam and the repeats, because an index answers each of those alone. */
async function countWeek(
  db: Database,
  kind: LeadKind,
  { from, until }: Week,
  repeats: Pick<LeadRow, "kind" | "created_at">[],
): Promise<number> {
  const leads = db
    .selectFrom("leads")
    .where("kind", "=", kind)
    .where("created_at", ">=", from)
    .where("created_at", "<", until);
  return (
    (await countRows(leads)) -
    (await countRows(leads.where("status", "=", "spam"))) -
    repeats.filter((lead) => lead.kind === kind && lead.created_at >= from && lead.created_at < until).length
  );
}

export async function readOverview(db: Database, timeZone: string): Promise<Overview> {
  const recent = recentWeeks(weekCount, new Date(), timeZone);
  const { from } = recent[0] as Week;
  const repeats = await db
    .selectFrom("leads")
    .select(["kind", "created_at"])
    .where(sql<boolean>`inquiry_id is not null and status != 'spam' and not ${standsForInquiry}`)
    .execute();
  const weeks: Overview["weeks"] = [];
  for (const week of recent)
    weeks.push({
      start: week.start,
      contact: await countWeek(db, "contact", week, repeats),
      quote: await countWeek(db, "quote", week, repeats),
    });

  const services = new Map<string, number>();
  for (const { label, count } of await countsBy(db, "services", from))
    for (const service of JSON.parse(label)) services.set(service, (services.get(service) ?? 0) + count);

  const sources = bySource(await countsBy(db, "channel", from));
  const rest = sources.splice(namedSources).reduce((sum, { count }) => sum + count, 0);
  return {
    weeks,
    services: ranked([...services].map(([label, count]) => ({ label, count }))),
    sources: rest > 0 ? [...sources, { label: "All others", count: rest }] : sources,
  };
}
