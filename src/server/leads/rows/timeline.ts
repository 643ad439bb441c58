import { randomUUID } from "node:crypto";
import type { Note, TimelineEntry } from "~/api/lead-shapes";
import { type Lead, senderOf, type TimelineKind } from "~/domain/leads/lead";
import type { Actor } from "../../audit/audit";
import type { Database } from "../../db/tables";
import { nextEntryTime } from "../desk/seen";

export interface Happening {
  id?: string;
  kind: TimelineKind;
  /** Its first line says what was done. */
  text: string;
}

/** Call this under the lead's lock, in the transaction that makes the change. */
export async function addToTimeline(
  transaction: Database,
  leadId: string,
  by: Actor,
  ...happenings: Happening[]
): Promise<void> {
  const stamp = { lead_id: leadId, at: await nextEntryTime(transaction, leadId), author: by.name };
  await transaction
    .insertInto("timeline")
    .values(happenings.map((happening) => ({ id: randomUUID(), ...stamp, ...happening })))
    .execute();
}

/** Oldest first. The arrival and the notes are their own record, which also covers those from before accounts. */
export async function timelineOf(db: Database, lead: Lead, notes: Note[]): Promise<TimelineEntry[]> {
  const changes = await db
    .selectFrom("timeline")
    .leftJoin("outbox", "outbox.id", "timeline.id")
    .select(["at", "author as by", "timeline.kind", "text", "outbox.id as deliveryId"])
    .where("timeline.lead_id", "=", lead.id)
    .execute();
  const { entered, createdAt } = lead;
  const later: TimelineEntry[] = [
    ...notes.map(({ createdAt, by }) => ({
      at: createdAt,
      by: by ?? "Staff",
      kind: "note" as const,
      text: "Added a note",
    })),
    ...changes,
  ];
  return [
    {
      // An imported lead has the date that its file gave it.
      at: entered?.at ?? createdAt,
      by: entered?.by ?? senderOf(lead).name,
      kind: "received",
      text: entered
        ? `Added ${entered.how}${entered.how === "by import" && !entered.at ? ", under this date" : ""}`
        : "Sent the form",
    },
    ...later.sort((a, b) => a.at.localeCompare(b.at)),
  ];
}
