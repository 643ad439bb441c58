import { sql } from "kysely";
import type { Stage } from "~/api/desk";
import { openStatuses } from "~/domain/leads/lead";
import { sumOf } from "~/domain/results";
import type { Context } from "../../context";
import { type LeadFilter, leadsMatching } from "./filter-leads";
import { leadListing } from "./find-leads";

/** The totals of each open stage. Its leads are those of the list with the same filter and that status. */
export async function readBoard(context: Context, filter: LeadFilter): Promise<Stage[]> {
  const stages: Stage[] = [];
  for (const status of openStatuses) {
    const sums = await leadsMatching(context, { ...filter, status })
      .where(sql<boolean>`coalesce(value, monthly_value) is not null`)
      .select([sql<number>`sum(value)`.as("value"), sql<number>`sum(monthly_value)`.as("monthlyValue")])
      .execute();
    const { value, monthlyValue } = sumOf(sums);
    stages.push({ status, count: await leadListing(context, { ...filter, status }).count(), value, monthlyValue });
  }
  return stages;
}
