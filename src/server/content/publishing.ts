import { articlePrefix } from "~/site/articles/parse-article";
import { fieldLabel } from "~/site/field-label";
import { merge, same } from "~/site/merge";
import { Mistakes } from "~/site/mistakes";
import { isOwnersOwn, titleOf } from "~/site/naming";
import { audit } from "../audit/audit";
import type { Context } from "../context";
import { writeState } from "../db/site-state";
import type { Database, DocumentRow } from "../db/tables";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { checkEdition } from "./check-edition";
import {
  addRevision,
  type Edit,
  lockDocument,
  noSuchDocument,
  requireCurrent,
  unscheduled,
  updateDocument,
} from "./drafts";
import type { Edition, LiveSite } from "./live-site";
import { mistakesByField, readRevision } from "./read-documents";
import { afterMove, Redirects } from "./redirects";

/** Where an unpublished page last was. */
function lastPath(content: LiveSite, before: Edition, { id, published_id }: DocumentRow): string | undefined {
  const data = published_id ? content.publishedRevision(published_id) : content.shipped.sources[id];
  try {
    const path = content.trial(before, id, data).cache.routeOf(id)?.path;
    return path && !before.cache.has(path) ? path : undefined;
  } catch {
    // Another page has taken the address, or the old words no longer fit.
    return undefined;
  }
}

/** The edition that the change would make, if visitors may have it. With no data, the document is taken out. */
function checkedTrial(content: LiveSite, before: Edition, row: DocumentRow, data: unknown): Edition {
  const { id } = row;
  try {
    const after = content.trial(before, id, data);
    const path = after.cache.routeOf(id)?.path;
    const oldPath = row.unpublished ? lastPath(content, before, row) : before.cache.routeOf(id)?.path;
    if (path) after.redirects = new Redirects(afterMove(before.redirects.list, oldPath, path));
    checkEdition(before, after, id);
    return after;
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const errors = mistakesByField(error, id, before);
    const [field = "", problem] = Object.entries(errors)[0] ?? [];
    const detail = field ? `${fieldLabel(id, field, data)} (${field}) ${problem}.` : String(problem);
    throw new Problem(data === undefined ? 409 : 422, detail, { errors });
  }
}

async function goLive(db: Database, after: Edition, edit: Edit, changes: Partial<DocumentRow>): Promise<void> {
  await updateDocument(db, edit, { ...changes, ...unscheduled, unpublished: 0 });
  await writeState(db, "redirects", JSON.stringify(after.redirects.list));
  await audit(db, edit.by, "publishing", `Published ${titleOf(edit.id, after.site.sources[edit.id])}`);
}

/** One transaction, so a crash leaves the old site or the new one. With a future `at`, it is checked now and again then. */
export function publish({ content }: Context, edit: Edit, at?: string): Promise<void> {
  return content.change(async (db, before) => {
    const row = await lockDocument(db, edit);
    const isShipped = Object.hasOwn(content.shipped.sources, edit.id);
    if (row.version === 0 && !isShipped) throw noSuchDocument;
    requireCurrent(row, edit);
    if (!row.draft && !row.unpublished) return;
    const data = row.draft
      ? JSON.parse(row.draft)
      : await readRevision(db, content, edit.id, row.published_id ?? "shipped");
    const after = checkedTrial(content, before, row, data);
    const revision = { document_id: edit.id, data: JSON.stringify(data), author: edit.by.name, at: timeFromNow() };

    if (at && Date.parse(at) > Date.now()) {
      const scheduled_id = await addRevision(db, { ...revision, kind: "scheduled" });
      await updateDocument(db, edit, { scheduled_id, publish_at: new Date(at).toISOString(), problem: null });
      await audit(db, edit.by, "publishing", `Scheduled ${titleOf(edit.id, data)}`);
    } else {
      await goLive(db, after, edit, {
        draft: null,
        published_id: await addRevision(db, { ...revision, kind: "published" }),
      });
    }
  });
}

async function publishScheduled({ content }: Context, id: string): Promise<void> {
  await content.change(async (db, before) => {
    const due = await db
      .selectFrom("documents")
      .innerJoin("revisions", "revisions.id", "scheduled_id")
      .select(["data", "author"])
      .where("documents.id", "=", id)
      .where("publish_at", "<=", timeFromNow())
      .executeTakeFirst();
    if (!due) return;
    const edit = { id, by: { name: due.author } };
    const row = await lockDocument(db, edit);
    const scheduled = JSON.parse(due.data);
    const isNewArticle =
      id.startsWith(articlePrefix) && !row.published_id && !Object.hasOwn(content.shipped.sources, id);
    const today = new Intl.DateTimeFormat("sv-SE", { timeZone: before.site.company.timeZone }).format();
    const data = isNewArticle ? { ...scheduled, date: today } : scheduled;
    try {
      const after = checkedTrial(content, before, row, data);
      const revision = { document_id: id, data: JSON.stringify(data), author: due.author, at: timeFromNow() };
      const published_id = await addRevision(db, { ...revision, kind: "published" });
      // Words typed since it was scheduled stay a draft, which takes the new date too.
      const draft = merge(scheduled, JSON.parse(row.draft ?? due.data), data, "mine");
      await goLive(db, after, edit, { published_id, draft: same(draft, data) ? null : JSON.stringify(draft) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await updateDocument(db, edit, { ...unscheduled, problem: `It was not published at its time. ${error.detail}` });
    }
  });
}

/** Also what fell due while the site was down. */
export async function publishWhatIsDue(context: Context): Promise<void> {
  const due = await context.db
    .selectFrom("documents")
    .select("id")
    .where("publish_at", "<=", timeFromNow())
    .orderBy("publish_at")
    .execute();
  for (const { id } of due) await publishScheduled(context, id);
}

export function unschedule({ content }: Context, edit: Edit): Promise<void> {
  return content.change(async (db) => {
    const row = await lockDocument(db, edit);
    if (!row.publish_at) throw new Problem(409, "Nothing is scheduled any more. It may have just been published.");
    requireCurrent(row, edit);
    await updateDocument(db, edit, unscheduled);
  });
}

/** With `forGood`, the document goes too, with its history. */
export function unpublish({ content }: Context, edit: Edit, forGood = false): Promise<void> {
  const isShipped = Object.hasOwn(content.shipped.sources, edit.id);
  return content.change(async (db, before) => {
    const row = await lockDocument(db, edit);
    if (row.version === 0 && !isShipped) throw noSuchDocument;
    if (!isOwnersOwn(edit.id)) throw new Problem(409, "The site cannot do without this document.");
    if (forGood && isShipped)
      throw new Problem(409, "This came with the site, so it can be unpublished but not deleted.");
    requireCurrent(row, edit);
    checkedTrial(content, before, row, undefined);
    await (forGood
      ? db.deleteFrom("documents").where("id", "=", edit.id).execute()
      : updateDocument(db, edit, { ...unscheduled, unpublished: 1 }));
    await audit(
      db,
      edit.by,
      "publishing",
      `${forGood ? "Deleted" : "Unpublished"} ${titleOf(edit.id, before.site.sources[edit.id])}`,
    );
  });
}
