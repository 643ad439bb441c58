// A backup knows nothing of who has left since, so a site that has a team keeps its own word on who gets in.
import { audit, operator } from "../audit/audit";
import { readPolicy } from "../auth/policy";
import type { Config } from "../config/config";
import { shippedSite } from "../content/shipped";
import { stateClasses } from "../db/site-state";
import type { Database } from "../db/tables";
import { whoIsTold } from "../team/recipients";
import { copyRecords } from "./copy-records";

const accessStates = Object.entries(stateClasses).flatMap(([name, state]) => ("access" in state ? [name] : []));

/**
 * Whether access was ever given or taken here. A revoked token leaves no trace but its line in the log. The operator's
 * lines do not count: setting the shared password of a new site is one.
 */
export async function hasTeamOfItsOwn(db: Database): Promise<boolean> {
  const traces = [
    db.selectFrom("staff").select("id"),
    db.selectFrom("api_tokens").select("id"),
    db.selectFrom("site_state").select("id").where("id", "in", accessStates),
    db.selectFrom("audit").select("id").where("kind", "=", "team").where("author", "!=", operator.name),
  ];
  for (const trace of traces) if (await trace.executeTakeFirst()) return true;
  return false;
}

/** People whom only the backup knows are added, since its leads name them, but disabled. Answers with their addresses. */
export async function copyKeepingAccess(backup: Database, db: Database): Promise<string[]> {
  const team = await db.selectFrom("staff").select(["id", "email_key", "provider_id"]).execute();
  const newIds = new Map<string, string>();
  const added: string[] = [];
  for (const person of await backup.selectFrom("staff").selectAll().execute()) {
    if (team.some(({ id }) => id === person.id)) continue;
    // As when the owner invited themselves to a rebuilt site before restoring it.
    const sameAddress = team.find(({ email_key }) => email_key === person.email_key);
    if (sameAddress) newIds.set(person.id, sameAddress.id);
    else {
      const isTaken = team.some(({ provider_id }) => provider_id === person.provider_id);
      await db
        .insertInto("staff")
        .values({ ...person, disabled: 1, ...(isTaken && { provider_id: null, provider_label: null }) })
        .execute();
      added.push(person.email);
    }
  }
  const renamed = (value: unknown): unknown =>
    typeof value === "string" ? [...newIds].reduce((text, ids) => text.replaceAll(...ids), value) : value;

  const states = await db.selectFrom("site_state").selectAll().where("id", "in", accessStates).execute();
  await copyRecords(backup, db, {
    keepAccess: true,
    adapt: (row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, renamed(value)])) as typeof row,
  });
  await db.deleteFrom("site_state").where("id", "in", accessStates).execute();
  if (states.length > 0) await db.insertInto("site_state").values(states).execute();
  await audit(db, operator, "team", "Restored a backup, and kept the team as it was");
  return added;
}

export async function describeAccess(db: Database, config: Config, kept: boolean, added: string[]): Promise<string> {
  const { sharedPassword, requireProvider } = await readPolicy(db);
  const people = await db
    .selectFrom("staff")
    .select(["name", "email", "role"])
    .where("disabled", "=", 0)
    .where(requireProvider ? "provider_id" : "password_hash", "is not", null)
    .orderBy("created_at")
    .execute();
  const tokens = await db.selectFrom("api_tokens").select(["name", "role"]).orderBy("created_at").execute();
  const ways = [
    ...(sharedPassword ? ["Anyone who knows the shared password (owner)"] : []),
    ...people.map(({ name, email, role }) => `${name}, ${email} (${role})`),
    ...tokens.map(({ name, role }) => `The API token "${name}" (${role})`),
  ];
  const told = await whoIsTold({ db, config, content: { shipped: shippedSite() } });
  return [
    kept
      ? "Accounts, passwords, tokens and who is told of leads stay as this site had them. These can log in:"
      : "Access is as it was when the backup was made. Under Team, disable anyone who has left since. These can now log in:",
    ...ways.map((way) => `  ${way}`),
    ...(requireProvider
      ? ["Passwords are off, so people need the same OIDC settings as before, or reset-access."]
      : []),
    ...(added.length > 0 ? [`Only in the backup, so disabled until an owner enables them: ${added.join(", ")}.`] : []),
    `Leads are mailed to ${told.leads.join(", ") || "nobody"}.`,
    ...(told.urgent.length > 0 ? [`Urgent ones also go to ${told.urgent.join(", ")}.`] : []),
  ].join("\n");
}
