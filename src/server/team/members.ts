import type { Checked } from "~/api";
import type { ListedMember, Member } from "~/api/team";
import { type Actor, audit, operator } from "../audit/audit";
import { endGrantsOf, endLinks } from "../auth/grants";
import { isLinked, providerIsRequired, sharedPasswordIsOn, takeTeamTurn } from "../auth/policy";
import { removeSecondFactor } from "../auth/second-factor";
import { endSessionsOf } from "../auth/sessions";
import type { Config } from "../config/config";
import { countRows } from "../db/listing";
import type { Database, StaffRow } from "../db/tables";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";

function memberOf({ id, name, email, role, disabled, password_hash, totp_secret }: StaffRow): Member {
  return {
    id,
    name,
    email,
    role,
    disabled: disabled === 1,
    invited: !password_hash,
    secondFactor: Boolean(totp_secret),
  };
}

/** In an order that no change disturbs, so that a row stays under the pointer. */
export async function listMembers(db: Database, config: Config): Promise<ListedMember[]> {
  const links = await db
    .selectFrom("staff_links")
    .leftJoin("outbox", "outbox.id", "staff_links.id")
    .select(["staff_links.staff_id", "expires_at", "last_error"])
    .where("expires_at", ">", timeFromNow())
    .orderBy("expires_at", "desc")
    .execute();
  return (await db.selectFrom("staff").selectAll().orderBy("created_at").orderBy("id").execute()).map((person) => {
    const link = links.find(({ staff_id }) => staff_id === person.id);
    return {
      ...memberOf(person),
      linked: isLinked(config, person),
      link: link ? { expiresAt: link.expires_at, mailProblem: link.last_error } : null,
    };
  });
}

/** The owners who can log in with an account of their own. */
export function countOwners(db: Database): Promise<number> {
  return countRows(
    db.selectFrom("staff").where("role", "=", "owner").where("disabled", "=", 0).where("password_hash", "is not", null),
  );
}

/** While the provider is required, only a linked owner can. */
async function anOwnerGetsIn(db: Database, config: Config): Promise<boolean> {
  if (!(await providerIsRequired(db))) return (await countOwners(db)) > 0;
  const owners = db.selectFrom("staff").select("provider_id").where("role", "=", "owner").where("disabled", "=", 0);
  return (await owners.execute()).some((owner) => isLinked(config, owner));
}

/** As setup leaves a new site: nobody has had a way in, so nothing about its team is anyone's decision. */
export async function awaitsFirstOwner(db: Database): Promise<boolean> {
  const withPassword = db.selectFrom("staff").where("password_hash", "is not", null);
  const decisions = db.selectFrom("audit").where("author", "!=", operator.name).where("kind", "=", "team");
  return !(await sharedPasswordIsOn(db)) && (await countRows(withPassword)) + (await countRows(decisions)) === 0;
}

export function changing<Result>(
  database: Database,
  id: string,
  change: (db: Database, person: StaffRow) => Promise<Result>,
): Promise<Result> {
  return database.transaction().execute(async (db) => {
    await takeTeamTurn(db);
    const person = await db.selectFrom("staff").selectAll().where("id", "=", id).executeTakeFirst();
    if (!person) throw new Problem(404, "There is no such person on the team.");
    return change(db, person);
  });
}

export function changeMember(
  { db: database, config }: { db: Database; config: Config },
  by: Actor,
  id: string,
  change: Checked<"PATCH /api/admin/staff/:id", "body">,
): Promise<Member> {
  return changing(database, id, async (db, before) => {
    const after: StaffRow = {
      ...before,
      role: change.role ?? before.role,
      disabled: (change.disabled ?? before.disabled) ? 1 : 0,
    };
    const hadOwner = await anOwnerGetsIn(db, config);
    await db.updateTable("staff").set({ role: after.role, disabled: after.disabled }).where("id", "=", id).execute();
    if (hadOwner && !(await anOwnerGetsIn(db, config)))
      throw new Problem(409, `${before.name} is the last owner who can log in. Make someone else an owner first.`);

    if (before.role === "owner" && !before.disabled && (after.disabled || after.role !== "owner"))
      await endGrantsOf(db, by, id);
    if (after.disabled) {
      await endSessionsOf(db, id);
      await endLinks(db, "staff_id", [id]);
    }
    if (after.role !== before.role)
      await audit(db, by, "team", `Changed ${before.name} from ${before.role} to ${after.role}`);
    if (after.disabled !== before.disabled)
      await audit(db, by, "team", `${after.disabled ? "Disabled" : "Enabled"} ${before.name}`);
    return memberOf(after);
  });
}

/** The lost phone may be logged in, so the person's sessions end too. */
export function resetSecondFactor(database: Database, by: Actor, id: string): Promise<void> {
  return changing(database, id, async (db, person) => {
    await removeSecondFactor(db, id);
    await endSessionsOf(db, id);
    await audit(db, by, "team", `Reset the second factor of ${person.name}`);
  });
}
