// Single facts that every instance must agree on.

import { timeFromNow } from "../time";
import type { Database } from "./tables";

/** `access` is restored as the tables of that class are. `holds` is what the owner calls it, as for a table. */
export const stateClasses = {
  sharedPasswordOff: { access: true },
  secondFactorRequired: { access: true, holds: "a rule for logging in" },
  providerRequired: { access: true, holds: "a rule for signing in through a provider" },
  "told.leads": { access: true, holds: "a choice of who is told of leads" },
  "told.urgent": { access: true, holds: "a choice of who is told of urgent leads" },
  "told.forms": { access: true, holds: "a choice of who is told of each form" },
  formerMailbox: { access: true },
  redirects: { holds: "redirects" },
  formerAddresses: {},
  comingSoon: {},
  wordsKept: {},
  replyTemplates: { holds: "reply templates" },
  launchConfirmations: { holds: "ticks on the launch list" },
  launchChangedAt: {},
  guidedStart: {},
  captchaProblem: {},
  teamChangedAt: {},
  meetingSetAt: {},
  contentVersion: {},
  templatesChangedAt: {},
  digestDay: {},
  visitsAddedAt: {},
  filesAddedAt: {},
  backupSeries: {},
  backedUpAt: {},
  backupCheckedAt: {},
  backupProblem: {},
  backupsExpectedAt: {},
  inboxPlace: {},
  inboxProblem: {},
  troubles: {},
  troublesChangedAt: {},
} satisfies Record<string, { access?: true; holds?: string }>;

type Name = keyof typeof stateClasses;

export async function readState(db: Database, id: Name): Promise<string | undefined> {
  return (await db.selectFrom("site_state").select("value").where("id", "=", id).executeTakeFirst())?.value;
}

export async function writeState(db: Database, id: Name, value: string | undefined): Promise<void> {
  await (value === undefined
    ? db.deleteFrom("site_state").where("id", "=", id)
    : db
        .insertInto("site_state")
        .values({ id, value })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ value }))
  ).execute();
}

export async function readJsonState<Value>(db: Database, id: Name): Promise<Value | undefined> {
  const stored = await readState(db, id);
  return stored ? JSON.parse(stored) : undefined;
}

/** Call this first in a transaction. Others that name the same turn wait until it ends. */
export function takeTurn(transaction: Database, id: Name & `${string}At`): Promise<void> {
  return writeState(transaction, id, timeFromNow());
}

/** Writes only if there is no value yet, or it compares so, and says whether it did. Of several instances, one succeeds. */
export async function writeStateIf(
  db: Database,
  id: Name,
  value: string,
  is: "<" | "=",
  other: string,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("site_state")
    .values({ id, value })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ value }).where("site_state.value", is, other))
    .executeTakeFirst();
  return Boolean(numInsertedOrUpdatedRows);
}
