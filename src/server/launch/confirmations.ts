import type { Actor } from "../audit/audit";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { timeFromNow } from "../time";
import type { Made } from "./claims-made";

type Confirmations = Record<string, { by: string; at: string; values: string }>;

export async function readConfirmations(db: Database): Promise<Confirmations> {
  return JSON.parse((await readState(db, "launchConfirmations")) ?? "{}");
}

/** Whoever confirmed an item first stays on record. */
export function setConfirmed(db: Database, by: Actor, items: Made[], done: boolean): Promise<void> {
  return db.transaction().execute(async (db) => {
    const at = timeFromNow();
    // Written first, so that colleagues take turns.
    await writeState(db, "launchChangedAt", at);
    const all = await readConfirmations(db);
    for (const { key, values } of items) {
      if (!done) delete all[key];
      else if (all[key]?.values !== values) all[key] = { by: by.name, at, values };
    }
    await writeState(db, "launchConfirmations", Object.keys(all).length > 0 ? JSON.stringify(all) : undefined);
  });
}
