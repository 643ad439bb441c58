import { createHash } from "node:crypto";
import type { Note } from "~/api/lead-shapes";
import type { Actor } from "../../audit/audit";
import type { Context } from "../../context";
import { flushErased } from "../../db/database";
import type { Database } from "../../db/tables";
import { Problem } from "../../http/problem";
import { idFromKey } from "../intake/idempotency";
import { saveLead, withLead } from "../rows/lead-rows";
import { addToTimeline } from "../rows/timeline";
import { nextEntryTime } from "./seen";

/** Stands for the words in a URL, which has no room for them and is logged. */
function withVersion<Words extends Omit<Note, "version">>(note: Words): Words & Note {
  return { ...note, version: createHash("sha256").update(`${note.id} ${note.text}`).digest("hex").slice(0, 16) };
}

export async function notesOfLeads(db: Database, leadIds: string[]): Promise<(Note & { leadId: string })[]> {
  if (leadIds.length === 0) return [];
  const notes = await db
    .selectFrom("notes")
    .select(["id", "text", "created_at as createdAt", "author as by", "lead_id as leadId"])
    .where("lead_id", "in", leadIds)
    .orderBy("created_at")
    .execute();
  return notes.map(withVersion);
}

/** Runs `change` under the lead's lock, then brings search up to date. With no such lead, nothing is run. */
function changeNote(
  database: Database,
  leadId: string,
  noteId: string,
  change: (transaction: Database, stored: Note | undefined) => Promise<Note>,
): Promise<Note | undefined> {
  return withLead(database, leadId, async (db, lead) => {
    const stored = (await notesOfLeads(db, [leadId])).find(({ id }) => id === noteId);
    const note = await change(db, stored);
    await saveLead(db, lead);
    return note;
  });
}

export function addNote(
  database: Database,
  by: Actor,
  leadId: string,
  text: string,
  key: string | undefined,
): Promise<Note | undefined> {
  const id = idFromKey(`note ${leadId}`, key);
  return changeNote(database, leadId, id, async (db, stored) => {
    if (stored && stored.text !== text) throw new Problem(422, "This note was saved before, and has other words now.");
    if (stored) return stored;
    if (await db.selectFrom("timeline").select("id").where("id", "=", id).executeTakeFirst())
      throw new Problem(422, "This note was saved before, and has since been deleted.");
    const createdAt = await nextEntryTime(db, leadId);
    await db
      .insertInto("notes")
      .values({ id, lead_id: leadId, text, created_at: createdAt, author: by.name })
      .execute();
    return withVersion({ id, text, createdAt, by: by.name });
  });
}

const noSuchNote = (): Problem => new Problem(404, "There is no such note; it may have been deleted.");
const reworded = ({ text }: Note): Problem =>
  new Problem(409, `This note was reworded meanwhile. It now says: ${text}`);

export async function rewordNote(
  { db, config }: Context,
  by: Actor,
  { id, noteId }: { id: string; noteId: string },
  { text, was }: { text: string; was?: string },
): Promise<Note | undefined> {
  const note = await changeNote(db, id, noteId, async (transaction, stored) => {
    if (!stored) throw noSuchNote();
    if (stored.text === text) return stored;
    if (was !== undefined && was !== stored.text) throw reworded(stored);
    await transaction.updateTable("notes").set({ text }).where("id", "=", noteId).execute();
    await addToTimeline(transaction, id, by, { kind: "note", text: "Edited a note" });
    return withVersion({ ...stored, text });
  });
  await flushErased(db, config);
  return note;
}

export async function deleteNote(
  { db, config }: Context,
  by: Actor,
  { id, noteId }: { id: string; noteId: string },
  version: string | undefined,
): Promise<Note | undefined> {
  const note = await changeNote(db, id, noteId, async (transaction, stored) => {
    if (!stored) throw noSuchNote();
    if (version && version !== stored.version) throw reworded(stored);
    await transaction.deleteFrom("notes").where("id", "=", noteId).execute();
    // The entry takes the note's id, so that a late second try cannot bring the note back.
    await addToTimeline(transaction, id, by, { id: noteId, kind: "note", text: "Deleted a note" });
    return stored;
  });
  await flushErased(db, config);
  return note;
}
