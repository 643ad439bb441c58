// What the desk is told when a shared allowance has cost somebody something. Each mark lapses as a counter does.
import { type Allowance, allowances } from "~/domain/fair-share";
import type { Database } from "../db/tables";
import { day, hour, timeFromNow } from "../time";

const shownForMs: Record<Allowance, number> = { pager: hour, files: day, visits: day };

export async function noteReached(db: Database, id: Allowance): Promise<void> {
  const expires_at = timeFromNow(shownForMs[id]);
  await db
    .insertInto("rate_counters")
    .values({ id, count: 1, expires_at })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ expires_at }))
    .execute();
}

export async function allowancesReached(db: Database): Promise<Allowance[]> {
  const marks = await db
    .selectFrom("rate_counters")
    .select("id")
    .where("id", "in", allowances)
    .where("expires_at", ">", timeFromNow())
    .execute();
  return allowances.filter((name) => marks.some(({ id }) => id === name));
}
