import { sql } from "kysely";
import type { LeadDetail, ListedLead } from "~/api/lead-shapes";
import { flatFields } from "~/domain/forms/released";
import { type Lead, senderOf, totalOf } from "~/domain/leads/lead";
import { firstPhoneIn } from "~/site/phone";
import type { Context } from "../../context";
import { countRows, type Listing, newestFirst, type Position } from "../../db/listing";
import type { Database } from "../../db/tables";
import { deliveriesOfLeads } from "../../outbox/deliveries";
import { attachmentsOf } from "../rows/attachments";
import { isPressing } from "../rows/inquiries";
import { readCounts } from "../rows/lead-counts";
import { derivedColumns, leadColumns, leadFromRow } from "../rows/lead-rows";
import { messagesOf } from "../rows/messages";
import { timelineOf } from "../rows/timeline";
import { type LeadFilter, leadsMatching } from "./filter-leads";
import { notesOfLeads } from "./notes";
import { seenColumns } from "./seen";

const mostRelated = 20;
/** Starts the id in a cursor that is still among the urgent leads. */
const urgentMark = "top-";

const listedColumns = [...leadColumns, ...seenColumns] as const;
type ListedRow = Parameters<typeof leadFromRow>[0] & Pick<ListedLead, "version" | "changedAt">;

async function asListed(db: Database, rows: ListedRow[], withNotes = false): Promise<ListedLead[]> {
  const leads = rows.map((row) => ({ ...leadFromRow(row), version: Number(row.version), changedAt: row.changedAt }));
  const ids = leads.map(({ id }) => id);
  const deliveries = await deliveriesOfLeads(db, ids);
  const staff = leads.some(({ assigneeId }) => assigneeId)
    ? await db.selectFrom("staff").select(["id", "name"]).execute()
    : [];
  const files = await attachmentsOf(db, ids);
  const notes = withNotes ? await notesOfLeads(db, ids) : undefined;
  return leads.map((lead) => ({
    ...lead,
    ...flatFields(lead.form, lead.answers),
    ...(lead.kind === "contact" && { name: senderOf(lead).name }),
    urgent: lead.urgent ?? false,
    attachments: files.filter(({ leadId }) => leadId === lead.id).map(({ name, size, url }) => ({ name, size, url })),
    assigneeName: staff.find(({ id }) => id === lead.assigneeId)?.name ?? null,
    deliveries: deliveries.filter(({ leadId }) => leadId === lead.id),
    notes: notes?.filter(({ leadId }) => leadId === lead.id),
  })) as ListedLead[];
}

/** The latest leads of the same person, and then of the same organization. */
async function relatedTo(db: Database, lead: Lead): Promise<LeadDetail["related"]> {
  const keys = derivedColumns(lead);
  const related = new Map<string, LeadDetail["related"][number]>();
  for (const [column, same] of [
    ["email_key", "email"],
    ["phone_key", "phone"],
    ["organization_key", "organization"],
  ] as const) {
    if (!keys[column]) continue;
    const rows = await db
      .selectFrom("leads")
      .select(listedColumns)
      .where(column, "=", keys[column])
      .where("id", "!=", lead.id)
      .orderBy("created_at", "desc")
      .limit(mostRelated)
      .execute();
    for (const other of await asListed(db, rows)) if (!related.has(other.id)) related.set(other.id, { ...other, same });
  }
  return [...related.values()].slice(0, mostRelated);
}

export async function findLeadDetail(db: Database, id: string): Promise<LeadDetail | undefined> {
  const rows = await db.selectFrom("leads").select(listedColumns).where("id", "=", id).execute();
  const [lead] = await asListed(db, rows, true);
  if (!lead) return undefined;
  const { notes = [] } = lead;
  const messages = await messagesOf(db, id);
  const [timeline, related] = [await timelineOf(db, lead, notes), await relatedTo(db, lead)];
  return { ...lead, notes, messages, timeline, related, phoneHref: firstPhoneIn(senderOf(lead).phone)?.getURI() };
}

export function leadListing(
  context: Context,
  { notes, urgentFirst, ...filter }: LeadFilter & { notes?: boolean; urgentFirst?: boolean },
): Listing<ListedLead> {
  const { db } = context;
  const { kind, status, withoutSpam, q, assignee, open, due, waiting } = filter;
  const matching = leadsMatching(context, filter);
  const readFirst = new Set<string>();
  return {
    async count() {
      if (q || filter.form || filter.counted || assignee || open || due || waiting) return countRows(matching);
      const counts = await readCounts(db);
      return (kind ? [counts[kind]] : Object.values(counts))
        .map((each) => (withoutSpam ? { ...each, spam: 0 } : each))
        .reduce((sum, each) => sum + (status ? each[status] : totalOf(each)), 0);
    },
    async read(limit, after) {
      const read = (leads: typeof matching, room: number, from?: Position): Promise<ListedRow[]> =>
        newestFirst(leads.select(listedColumns), "created_at", room, from).execute();
      if (!urgentFirst) return asListed(db, await read(matching, limit, after), notes);
      const isPastUrgent = after && !after.id.startsWith(urgentMark);
      const urgent = isPastUrgent
        ? []
        : await read(matching.where(isPressing), limit, after && { ...after, id: after.id.slice(urgentMark.length) });
      for (const { id } of urgent) readFirst.add(id);
      const others = await read(
        matching.where(sql<boolean>`not ${isPressing}`),
        limit - urgent.length,
        isPastUrgent ? after : undefined,
      );
      return asListed(db, [...urgent, ...others], notes);
    },
    positionOf: ({ createdAt, id }) => ({
      time: createdAt,
      id: readFirst.has(id) ? urgentMark + id : id,
    }),
  };
}
