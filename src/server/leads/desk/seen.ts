// Whatever destroys or overwrites names what its author had seen, and is refused if there is more.
import { sql } from "kysely";
import type { LeadChange } from "~/api/working-leads";
import type { Lead, TimelineKind } from "~/domain/leads/lead";
import type { Database } from "../../db/tables";
import { Problem } from "../../http/problem";

/** What is left out is not checked. */
export interface Seen {
  version?: number;
  /** A note makes no version stale, but a deletion would take it along unread. */
  seenUpTo?: string;
}

/** Select these with the lead's own columns, so that they never vouch for a change that the row does not show. */
export const seenColumns = [
  sql<number>`(select count(*) from timeline where lead_id = leads.id and timeline.kind != 'note')`.as("version"),
  sql<string>`coalesce((select max(at) from (
    select at from timeline where lead_id = leads.id union all select created_at from notes where lead_id = leads.id
  ) as entries), leads.created_at)`.as("changedAt"),
] as const;

/** The time for a lead's next entry: after all the others, even within a millisecond or by another instance's clock. */
export async function nextEntryTime(transaction: Database, leadId: string): Promise<string> {
  const { changedAt } = await transaction
    .selectFrom("leads")
    .select(seenColumns[1])
    .where("id", "=", leadId)
    .executeTakeFirstOrThrow();
  return new Date(Math.max(Date.now(), Date.parse(changedAt) + 1)).toISOString();
}

interface Entry {
  at: string;
  author: string | null;
  kind: TimelineKind;
  text: string;
}

function entriesOf(db: Database, leadId: string): Promise<Entry[]> {
  return sql<Entry>`
    select at, author, kind, text from timeline where lead_id = ${leadId} union all
    select created_at, author, 'note', 'Added the note “' || text || '”' from notes where lead_id = ${leadId}
    order by at`
    .execute(db)
    .then(({ rows }) => rows);
}

const namedEntries = 3;

function refusal(missed: Entry[]): Problem {
  const named = missed
    .slice(-namedEntries)
    .map(({ author, kind, text }) => ` ${author ?? "Staff"}: ${kind === "note" ? text : text.split("\n")[0]}.`);
  return new Problem(409, `This lead has changed since you loaded it.${named.join("")}`);
}

/** The refusal, which says who did what, if there is more than was seen. Call this under the lead's lock. */
export async function unseen(db: Database, leadId: string, { version, seenUpTo }: Seen): Promise<Problem | undefined> {
  if (version === undefined && !seenUpTo) return undefined;
  const entries = await entriesOf(db, leadId);
  const changes = entries.filter(({ kind }) => kind !== "note");
  if (version !== undefined && version > changes.length) return new Problem(409, "This lead has no such version.");
  const later = new Set(changes.slice(version ?? changes.length));
  const missed = entries.filter((entry) => later.has(entry) || (seenUpTo && entry.at > seenUpTo));
  return missed.length > 0 ? refusal(missed) : undefined;
}

export async function refuseIfUnseen(db: Database, leadId: string, seen: Seen): Promise<void> {
  const problem = await unseen(db, leadId, seen);
  if (problem) throw problem;
}

type Work = NonNullable<LeadChange["was"]>;
const entryKinds: Record<keyof Work, TimelineKind> = {
  status: "status",
  assigneeId: "assignment",
  followUpOn: "follow-up",
  value: "value",
  monthlyValue: "value",
  lostReason: "lost-reason",
};

/** Changes to different fields merge. A field that already holds what is asked for is no conflict, as on a second try. */
export async function refuseIfChangedTwice(db: Database, lead: Lead, change: LeadChange): Promise<void> {
  for (const [name, was] of Object.entries(change.was ?? {})) {
    const field = name as keyof Work;
    if (lead[field] === was || lead[field] === change[field]) continue;
    throw refusal((await entriesOf(db, lead.id)).filter(({ kind }) => kind === entryKinds[field]).slice(-1));
  }
}
