import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { limits } from "~/domain/limits";
import { formPrefix } from "~/site/forms";
import { isEarlierShape, isOwnersOwn } from "~/site/naming";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { countRows } from "../db/listing";
import type { Database, DocumentRow, Tables } from "../db/tables";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { requireFormLimits } from "./form-limits";

/** Who changes which document, and which version of it they saw. */
export interface Edit {
  id: string;
  by: Actor;
  version?: number;
}

export const unscheduled = { scheduled_id: null, publish_at: null, problem: null };

export const noSuchDocument = new Problem(404, "There is no such document; it may have been deleted.");

/** The document's row, locked for this transaction. A first edit makes it. */
export async function lockDocument(transaction: Database, { id, by }: Edit): Promise<DocumentRow> {
  return transaction
    .insertInto("documents")
    .values({ id, version: 0, unpublished: 0, changed_by: by.name, changed_at: timeFromNow() })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ version: sql`documents.version` }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function requireCurrent(row: DocumentRow, { version }: Edit): void {
  if (version === undefined || version === row.version) return;
  if (row.version === 0) throw noSuchDocument;
  throw new Problem(
    409,
    `${row.changed_by} has ${row.draft ? "edited the draft" : "published or changed this"} since you opened it.`,
  );
}

export async function updateDocument(
  transaction: Database,
  { id, by }: Edit,
  changes: Partial<DocumentRow>,
): Promise<void> {
  await transaction
    .updateTable("documents")
    .set({ ...changes, version: sql`version + 1`, changed_by: by.name, changed_at: timeFromNow() })
    .where("id", "=", id)
    .execute();
}

/** `data` is JSON. */
export async function addRevision(
  transaction: Database,
  { id: document_id, by }: Edit,
  kind: Tables["revisions"]["kind"],
  data: string,
  at = timeFromNow(),
): Promise<string> {
  const id = randomUUID();
  await transaction.insertInto("revisions").values({ id, document_id, kind, data, author: by.name, at }).execute();
  return id;
}

/** Whatever replaces a draft, other than its author's own typing, leaves it in the history, once. */
export async function keepDraft(db: Database, { id, draft, changed_by, changed_at }: DocumentRow): Promise<void> {
  if (!draft) return;
  const drafts = db.selectFrom("revisions").where("document_id", "=", id).where("kind", "=", "draft");
  if ((await countRows(drafts.where("data", "=", draft))) === 0)
    await addRevision(db, { id, by: { name: changed_by } }, "draft", draft, changed_at);
}

/** A draft that the upgrade could not reshape may still be worked on. */
function requireTodaysShape({ id, draft }: DocumentRow, data: unknown): void {
  if (isEarlierShape(id, Object(data)) && !(draft && isEarlierShape(id, JSON.parse(draft))))
    throw new Problem(
      400,
      "These words are from before the site was upgraded, and no longer fit the page. Reload it and type them in.",
    );
}

/** For words that lost to a colleague's before they were ever the draft. */
export function setAside({ db, content }: Context, edit: Edit, data: unknown): Promise<void> {
  return db.transaction().execute(async (db) => {
    const row = await lockDocument(db, edit);
    if (row.version === 0 && !content.isShipped(edit.id)) throw noSuchDocument;
    await keepDraft(db, { ...row, draft: JSON.stringify(data), changed_by: edit.by.name, changed_at: timeFromNow() });
  });
}

/** A name cannot tell whose words a save replaces: people share a login, and one person has two tabs. So it says, with `amends`. */
export function saveDraft({ db, content }: Context, edit: Edit, data: unknown, amends = false): Promise<void> {
  const isShipped = content.isShipped(edit.id);
  if (!isShipped && !isOwnersOwn(edit.id)) throw noSuchDocument;
  const draft = JSON.stringify(data);
  return db.transaction().execute(async (db) => {
    const row = await lockDocument(db, edit);
    // The same save again, after its answer was lost.
    if (row.draft === draft) return;
    requireTodaysShape(row, data);
    requireCurrent(row, edit);
    if (row.version === 0 && !isShipped && (await countRows(db.selectFrom("documents"))) > limits.documents)
      throw new Problem(
        400,
        `The site can hold ${limits.documents.toLocaleString("en-US")} documents. Delete one first.`,
      );
    if (edit.id.startsWith(formPrefix))
      await requireFormLimits(db, content.shipped.sources, data, row.version === 0 && !isShipped);
    if (!amends || edit.version === undefined) await keepDraft(db, row);
    await updateDocument(db, edit, { draft });
  });
}

export function restoreDraft({ db }: Context, edit: Edit, data: unknown): Promise<void> {
  const draft = JSON.stringify(data);
  return db.transaction().execute(async (db) => {
    const row = await lockDocument(db, edit);
    if (row.draft === draft) return;
    requireTodaysShape(row, data);
    requireCurrent(row, edit);
    await keepDraft(db, row);
    const isScheduled = await countRows(
      db.selectFrom("revisions").where("id", "=", String(row.scheduled_id)).where("data", "=", draft),
    );
    // Words that are given up must not go live later.
    await updateDocument(db, edit, { draft, ...(!isScheduled && unscheduled) });
  });
}

export function discardDraft({ db, content }: Context, edit: Edit): Promise<void> {
  return db.transaction().execute(async (db) => {
    const row = await lockDocument(db, edit);
    requireCurrent(row, edit);
    if (!row.published_id && !content.isShipped(edit.id))
      throw new Problem(409, "This has never been published, so there is nothing to go back to. Delete it instead.");
    await keepDraft(db, row);
    if (row.draft || row.publish_at) await updateDocument(db, edit, { draft: null, ...unscheduled });
  });
}
