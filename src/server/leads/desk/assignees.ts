import type { SelectQueryBuilder } from "kysely";
import type { Actor } from "../../audit/audit";
import type { Database, Tables } from "../../db/tables";
import { fieldProblem } from "../../http/problem";
import { newMessage, queue } from "../../outbox/queue";

/** Someone at the desk. The id is a person's only if they logged in with an account. */
export type Worker = Actor & { id: string; email: string };

/** The people who may read leads. */
export function assignees(db: Database): SelectQueryBuilder<Tables, "staff", object> {
  return db.selectFrom("staff").where("disabled", "=", 0).where("role", "!=", "editor");
}

/** Until an invitation is accepted its address may be a stranger's, so no lead is mailed to it. */
export function recipients(db: Database): ReturnType<typeof assignees> {
  return assignees(db).where("password_hash", "is not", null);
}

export async function findRecipient(
  db: Database,
  id: string | null,
): Promise<{ name: string; email: string } | undefined> {
  return id ? recipients(db).select(["name", "email"]).where("id", "=", id).executeTakeFirst() : undefined;
}

export async function assigneeName(db: Database, id: string): Promise<string> {
  const person = await assignees(db).select("name").where("id", "=", id).executeTakeFirst();
  if (person) return person.name;
  throw fieldProblem(
    400,
    "assigneeId",
    "A lead can be assigned only to an owner or a salesperson who is not disabled.",
  );
}

/** With no lead, the mail speaks of several. Nobody is told what they did themselves. */
export async function tellAssignee(db: Database, by: Worker, assigneeId: string, leadId: string | null): Promise<void> {
  if (assigneeId !== by.id) await queue(db, newMessage("assignment", { staff_id: assigneeId, lead_id: leadId }));
}
