import type { LoginPolicy } from "~/api/team";
import { type Actor, audit } from "../audit/audit";
import type { Config } from "../config/config";
import { readState, takeTurn, writeState } from "../db/site-state";
import type { Database, StaffRow } from "../db/tables";
import { Problem } from "../http/problem";
import { endGrantsOf, sharedId } from "./grants";

/** Changes to the team take turns, so that two owners cannot remove each other at the same moment. */
export function takeTeamTurn(transaction: Database): Promise<void> {
  return takeTurn(transaction, "teamChangedAt");
}

export async function sharedPasswordIsOn(db: Database): Promise<boolean> {
  return !(await readState(db, "sharedPasswordOff"));
}

export async function secondFactorIsRequired(db: Database): Promise<boolean> {
  return Boolean(await readState(db, "secondFactorRequired"));
}

/** It holds even if the provider's settings are gone, so that a mistake there brings no leaver's password back. */
export async function providerIsRequired(db: Database): Promise<boolean> {
  return Boolean(await readState(db, "providerRequired"));
}

export async function requirePasswordsOn({ db, config }: { db: Database; config: Config }): Promise<void> {
  if (!(await providerIsRequired(db))) return;
  const way = config.provider
    ? `Please sign in with ${config.provider.name}.`
    : "The sign-in provider's settings are missing: whoever runs the server can put them back, or run breakwater reset-access.";
  throw new Problem(403, `An owner has turned passwords off. ${way}`);
}

/** A binding to an earlier provider does not count. */
export function isLinked({ provider }: Config, { provider_id }: Pick<StaffRow, "provider_id">): boolean {
  return Boolean(provider && provider_id?.startsWith(`${provider.issuer} `));
}

export async function readPolicy(db: Database): Promise<LoginPolicy> {
  return {
    sharedPassword: await sharedPasswordIsOn(db),
    requireSecondFactor: await secondFactorIsRequired(db),
    requireProvider: await providerIsRequired(db),
  };
}

/** `db` is a transaction that has taken the team's turn. */
export async function changePolicy(db: Database, by: Actor, change: Partial<LoginPolicy>): Promise<LoginPolicy> {
  const before = await readPolicy(db);
  const { requireSecondFactor, requireProvider = before.requireProvider } = change;
  if (requireProvider && change.sharedPassword)
    throw new Problem(409, "The shared password cannot be on while signing in through the provider is required.");
  const sharedPassword = requireProvider ? false : change.sharedPassword;
  if (requireProvider !== before.requireProvider) {
    await writeState(db, "providerRequired", requireProvider ? "yes" : undefined);
    if (requireProvider) await db.deleteFrom("sessions").where("by_provider", "=", 0).execute();
    await audit(db, by, "team", `Made signing in through the provider ${requireProvider ? "required" : "optional"}`);
  }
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
}
