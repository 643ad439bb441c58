import type { LoginPolicy } from "~/api/team";
import { type Actor, audit } from "../audit/audit";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { timeFromNow } from "../time";
import { endGrantsOf, sharedId } from "./grants";

/** Changes to the team take turns, so that two owners cannot remove each other at the same moment. */
export function takeTeamTurn(transaction: Database): Promise<void> {
  return writeState(transaction, "teamChangedAt", timeFromNow());
}

export async function sharedPasswordIsOn(db: Database): Promise<boolean> {
  return !(await readState(db, "sharedPasswordOff"));
}

export async function secondFactorIsRequired(db: Database): Promise<boolean> {
  return Boolean(await readState(db, "secondFactorRequired"));
}

export async function readPolicy(db: Database): Promise<LoginPolicy> {
  return { sharedPassword: await sharedPasswordIsOn(db), requireSecondFactor: await secondFactorIsRequired(db) };
}

export function changePolicy(database: Database, by: Actor, change: Partial<LoginPolicy>): Promise<LoginPolicy> {
  return database.transaction().execute(async (db) => {
    const before = await readPolicy(db);
    const { sharedPassword, requireSecondFactor } = change;
    if (sharedPassword === !before.sharedPassword) {
      await writeState(db, "sharedPasswordOff", sharedPassword ? undefined : "yes");
      // Also when it is turned on, so that no session from before comes back.
      await db.deleteFrom("sessions").where("staff_id", "is", null).execute();
      await audit(db, by, "team", `Turned the shared password ${sharedPassword ? "on" : "off"}`);
      if (!sharedPassword) await endGrantsOf(db, by, sharedId);
    }
    if (requireSecondFactor === !before.requireSecondFactor) {
      await writeState(db, "secondFactorRequired", requireSecondFactor ? "yes" : undefined);
      await audit(db, by, "team", `Made a second factor ${requireSecondFactor ? "required" : "optional"}`);
    }
    return readPolicy(db);
  });
}
