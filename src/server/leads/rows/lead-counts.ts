import { sql } from "kysely";
import type { DeskSummary } from "~/api/desk";
import { type LeadKind, type LeadStatus, leadStatuses } from "~/domain/leads/lead";
import { matchesSearch } from "../../db/search";
import type { Database } from "../../db/tables";

interface CountChange {
  kind: LeadKind;
  status: LeadStatus;
  count: number;
}

/** Call this in every transaction that adds, moves or deletes a lead. */
export async function adjustCounts(transaction: Database, changes: CountChange[]): Promise<void> {
  const sums = new Map<string, CountChange>();
  for (const { kind, status, count } of changes)
    sums.set(kind + status, { kind, status, count: count + (sums.get(kind + status)?.count ?? 0) });
  // Always in one order, so that two transactions never wait for each other.
  for (const [, change] of [...sums].sort(([a], [b]) => a.localeCompare(b))) {
    await transaction
      .insertInto("lead_counts")
      .values(change)
      .onConflict((conflict) =>
        conflict.columns(["kind", "status"]).doUpdateSet({ count: sql`lead_counts.count + excluded.count` }),
      )
      .execute();
  }
}

/** Of every lead, or of those that a search finds. */
export async function readCounts(db: Database, search = ""): Promise<DeskSummary["leads"]> {
  const zeros = (): Record<LeadStatus, number> =>
    Object.fromEntries(leadStatuses.map((status) => [status, 0])) as Record<LeadStatus, number>;
  const counts = { contact: zeros(), quote: zeros(), form: zeros() };
  const groups = search
    ? db
        .selectFrom("leads")
        .select(["kind", "status", db.fn.countAll().as("count")])
        .where(matchesSearch(search))
        .groupBy(["kind", "status"])
    : db.selectFrom("lead_counts").selectAll();
  for (const { kind, status, count } of await groups.execute()) counts[kind][status] = Number(count);
  return counts;
}
