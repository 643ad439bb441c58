import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import { type LeadKind, type LeadStatus, openStatuses } from "~/domain/leads/lead";
import { deadlinesAt } from "~/domain/leads/overdue";
import type { Context } from "../../context";
import { matchesSearch } from "../../db/search";
import type { Tables } from "../../db/tables";
import { recipients } from "./assignees";

export interface LeadFilter {
  kind?: LeadKind;
  form?: string;
  status?: LeadStatus;
  withoutSpam?: boolean;
  q?: string;
  /** A person's id, or "none", which includes the leads of someone who can no longer read them. */
  assignee?: string;
  open?: boolean;
  due?: boolean;
  /** The last mail is theirs. */
  waiting?: boolean;
  /** The leads behind a figure in Results. */
  counted?: Expression<SqlBool>;
}

export function leadsMatching(
  { db, content }: Pick<Context, "db" | "content">,
  { kind, form, status, withoutSpam, q, assignee, open, due, waiting, counted }: LeadFilter,
): SelectQueryBuilder<Tables, "leads", object> {
  let leads = db.selectFrom("leads");
  if (counted) leads = leads.where(counted);
  if (kind) leads = leads.where("kind", "=", kind);
  if (form) leads = leads.where("form", "=", form);
  if (status) leads = leads.where("status", "=", status);
  if (withoutSpam) leads = leads.where("status", "!=", "spam");
  if (open || due) leads = leads.where("status", "in", openStatuses);
  if (assignee === "none") leads = leads.where(sql`coalesce(assignee_id, '')`, "not in", recipients(db).select("id"));
  else if (assignee) leads = leads.where("assignee_id", "=", assignee);
  if (due) {
    const { today, overdueBefore } = deadlinesAt(Date.now(), content.site.company.timeZone);
    leads = leads.where(
      sql<boolean>`sales = 1 and (follow_up_on <= ${today} or status = 'new' and created_at < ${overdueBefore})`,
    );
  }
  if (waiting) {
    // Few leads have mail, and only those have their fields read. Inside a visitor's words, a quote mark is escaped.
    leads = leads
      .where("id", "in", db.selectFrom("messages").select("lead_id").where("direction", "=", "in"))
      .where("fields", "like", '%"waitingSince":%')
      .where("status", "!=", "spam");
  }
  return q ? leads.where(matchesSearch(q)) : leads;
}
