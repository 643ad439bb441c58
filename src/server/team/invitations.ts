import { randomUUID } from "node:crypto";
import type { Checked } from "~/api";
import { emailKey } from "~/domain/leads/plain-text";
import { audit } from "../audit/audit";
import type { Caller } from "../auth/caller";
import { endLinks } from "../auth/grants";
import { issueLink } from "../auth/links";
import type { Context } from "../context";
import type { Database, StaffRow } from "../db/tables";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { changing } from "./members";

type Invitation = Checked<"POST /api/admin/staff", "body">;
type Link = Checked<"POST /api/admin/staff", "reply">;

function taken(email: string): Problem {
  return new Problem(409, `${email} is already on the team. To send another invitation, use New Link beside the name.`);
}

function requireInvited({ name, password_hash }: StaffRow): void {
  if (password_hash) throw new Problem(409, `${name} has accepted the invitation. To end their access, use Disable.`);
}

async function replaceLink(context: Context, by: Caller, person: StaffRow): Promise<Link> {
  if (person.disabled) throw new Problem(409, `${person.name} is disabled, so a link would not work.`);
  await endLinks(context.db, "staff_id", [person.id]);
  return { id: person.id, inviteUrl: await issueLink(context, person, by.id) };
}

export function invite(context: Context, by: Caller, { name, email, role }: Invitation): Promise<Link> {
  return context.db.transaction().execute(async (db) => {
    const person = await db
      .insertInto("staff")
      .values({
        id: randomUUID(),
        name,
        email,
        email_key: emailKey(email),
        role,
        disabled: 0,
        totp_last_step: 0,
        created_at: timeFromNow(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returningAll()
      .executeTakeFirst();
    if (!person) throw taken(email);
    await audit(db, by, "team", `Invited ${name} as ${role}`);
    return replaceLink({ ...context, db }, by, person);
  });
}

export function renewLink(context: Context, by: Caller, id: string): Promise<Link> {
  return changing(context.db, id, async (db, person) => {
    await audit(
      db,
      by,
      "team",
      `Made a link for ${person.name} to choose ${context.config.provider ? "how they log in" : "a password"}`,
    );
    return replaceLink({ ...context, db }, by, person);
  });
}

/** The first link may be in a stranger's inbox, so it ends. */
export function correctInvitation(context: Context, by: Caller, id: string, invitation: Invitation): Promise<Link> {
  return changing(context.db, id, async (db, before) => {
    requireInvited(before);
    const change = { ...invitation, email_key: emailKey(invitation.email) };
    const other = db.selectFrom("staff").select("id").where("email_key", "=", change.email_key).where("id", "!=", id);
    if (await other.executeTakeFirst()) throw taken(change.email);
    await db.updateTable("staff").set(change).where("id", "=", id).execute();
    await audit(db, by, "team", `Corrected the invitation of ${before.name}: ${change.name}, as ${change.role}`);
    return replaceLink({ ...context, db }, by, { ...before, ...change });
  });
}

/** Someone who never got in has done nothing that needs their name. */
export function withdrawInvitation(database: Database, by: Caller, id: string): Promise<void> {
  return changing(database, id, async (db, person) => {
    requireInvited(person);
    await db.updateTable("leads").set({ assignee_id: null }).where("assignee_id", "=", id).execute();
    await db.deleteFrom("staff").where("id", "=", id).execute();
    await audit(db, by, "team", `Withdrew the invitation of ${person.name}`);
  });
}
