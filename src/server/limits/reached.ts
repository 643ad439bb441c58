// What the desk is told when a shared allowance has cost somebody something.
import { type Allowance, allowances } from "~/domain/fair-share";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { day, hour, timeFromNow } from "../time";

const shownForMs: Record<Allowance, number> = { pager: hour, files: day, visits: day };

export function noteReached(db: Database, allowance: Allowance): Promise<void> {
  return writeState(db, `reached:${allowance}`, timeFromNow());
}

export async function allowancesReached(db: Database): Promise<Allowance[]> {
  const times = await Promise.all(allowances.map((name) => readState(db, `reached:${name}`)));
  return allowances.filter((name, index) => (times[index] ?? "") > timeFromNow(-shownForMs[name]));
}
