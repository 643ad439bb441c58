import { clockIn, isBusinessDay, readableDay } from "~/domain/calendar";
import { type Lead, leadTitle } from "~/domain/leads/lead";
import { type Deadlines, deadlinesAt, isOverdue } from "~/domain/leads/overdue";
import { counted } from "~/domain/wording";
import { paths } from "~/site/paths";
import type { Context } from "../../context";
import { countRows, newestFirst } from "../../db/listing";
import { readState, writeStateIf } from "../../db/site-state";
import type { OutboxRow } from "../../db/tables";
import type { Letter } from "../../mail/letter";
import { newMessage, queue } from "../../outbox/queue";
import { whoIsTold } from "../../team/recipients";
import { findRecipient, recipients } from "../desk/assignees";
import { leadsMatching } from "../desk/filter-leads";
import { leadColumns, leadFromRow } from "../rows/lead-rows";

const sendFrom = "07:00";
const namedLeads = 25;
/** What a digest is filed under when it is saved on this server. */
export const dueDigestOwner = "due-digests";

/** A person's own, and those that are nobody's. */
function dueFor(context: Context, staffId: string | null): ReturnType<typeof leadsMatching>[] {
  return [staffId ?? [], "none"].flat().map((assignee) => leadsMatching(context, { due: true, assignee }));
}

async function countDue(context: Context, staffId: string | null): Promise<number> {
  let count = 0;
  for (const leads of dueFor(context, staffId)) count += await countRows(leads);
  return count;
}

/** Once each business morning, or as soon after as the site is up. A site with no accounts writes to those told of leads. */
export async function queueDueDigests(context: Context): Promise<void> {
  const { day, time } = clockIn(context.content.site.company.timeZone, Date.now());
  if (time < sendFrom || !isBusinessDay(day) || (await readState(context.db, "digestDay")) === day) return;
  await context.db.transaction().execute(async (db) => {
    if (!(await writeStateIf(db, "digestDay", day, "<", day))) return;
    const people = await recipients(db).select("id").execute();
    for (const staff_id of people.length > 0 ? people.map(({ id }) => id) : [null])
      if ((await countDue({ ...context, db }, staff_id)) > 0) await queue(db, newMessage("due-digest", { staff_id }));
  });
}

function describe(lead: Lead, deadlines: Deadlines, staffId: string | null): string {
  const why = isOverdue(lead, deadlines)
    ? "Overdue: still New"
    : `Follow-up set for ${readableDay(String(lead.followUpOn))}`;
  return `${leadTitle(lead)}\n${why}${lead.assigneeId === staffId ? "" : ". Nobody has it yet"}`;
}

/** Nothing, if it has all been dealt with in the meantime. */
export async function dueDigest(context: Context, { staff_id: staffId }: OutboxRow): Promise<Letter | undefined> {
  const person = await findRecipient(context.db, staffId);
  const count = await countDue(context, staffId);
  if (count === 0 || (staffId && !person)) return undefined;
  const leads: Lead[] = [];
  for (const due of dueFor(context, staffId)) {
    const newest = newestFirst(due.select(leadColumns), "created_at", namedLeads - leads.length);
    leads.push(...(await newest.execute()).map(leadFromRow));
  }
  const deadlines = deadlinesAt(Date.now(), context.content.site.company.timeZone);
  const heading = `${counted(count, "lead")} ${count === 1 ? "is" : "are"} due today`;
  return {
    to: person ? [person.email] : (await whoIsTold(context)).leads,
    subject: heading,
    heading,
    paragraphs: count > leads.length ? [`These are ${leads.length} of them. The desk has them all.`] : [],
    facts: leads.map((lead) => ({ label: lead.reference, value: describe(lead, deadlines, staffId) })),
    button: { label: "Open them on the lead desk", href: `${context.config.siteUrl}${paths.admin}?tab=all&show=due` },
    footnote: "This mail comes on business mornings, when something is due.",
  };
}
