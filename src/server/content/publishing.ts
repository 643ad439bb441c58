import { clockIn } from "~/domain/calendar";
import { articlePaths } from "~/site/articles/article-paths";
import { articlePrefix } from "~/site/articles/parse-article";
import { fieldLabel } from "~/site/field-label";
import type { Leaving } from "~/site/links";
import { merge, same } from "~/site/merge";
import { Mistakes } from "~/site/mistakes";
import { canComeOff, titleOf } from "~/site/naming";
import { pageById } from "~/site/site";
import { audit } from "../audit/audit";
import type { Context } from "../context";
import type { Database, DocumentRow } from "../db/tables";
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { afterLeaving, afterPublishing, storeAddresses } from "./addresses";
import { checkDrawing, checkEdition } from "./check-edition";
import {
  addRevision,
  type Edit,
  lockDocument,
  noSuchDocument,
  requireCurrent,
  unscheduled,
  updateDocument,
} from "./drafts";
import { keepFormRevision } from "./form-revisions";
import { type Edition, isUnpublished, type LiveSite } from "./live-site";
import { draftPaths, mistakesByField, readRevision } from "./read-documents";
import { partsOf, pathKey } from "./redirects";
import { tidy } from "./store-redirects";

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

/** Tells what a trial throws by field. */
function refusing(status: number, before: Edition, id: string, data: unknown, trial: () => Edition): Edition {
  try {
    return trial();
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const errors = mistakesByField(error, id, before);
    const [field = "", problem] = Object.entries(errors)[0] ?? [];
    const detail = field ? `${fieldLabel(id, field, data)} (${field}) ${problem}.` : String(problem);
    throw new Problem(status, detail, { errors });
  }
}

/** The edition that publishing would make, if visitors may have it. */
async function checkedTrial(
  db: Database,
  content: LiveSite,
  before: Edition,
  row: DocumentRow,
  data: unknown,
): Promise<Edition> {
  const { id, published_id } = row;
  const drafts = await draftPaths(db);
  return refusing(422, before, id, data, () => {
    const oldPath = row.unpublished ? lastPath(content, before, row) : before.cache.routeOf(id)?.path;
    // Where it goes is known only once it is built, and building it needs the links to where it was.
    const leaving = oldPath ? afterLeaving(before.addresses, id, oldPath, {}) : before.addresses;
    const placed = content.trial({ ...before, addresses: leaving }, id, data);
    const path = placed.cache.routeOf(id)?.path;
    const after = path
      ? content.trial({ ...before, addresses: afterPublishing(before.addresses, id, oldPath, path) }, id, data)
      : placed;
    const earlier = [content.publishedRevision(String(published_id)), content.shipped.sources[id]];
    checkEdition(before, after, id, earlier, drafts);
    return after;
  });
}

function requireBlog({ site }: Edition, id: string): void {
  if (id.startsWith(articlePrefix) && !pageById(site, "page.blog"))
    throw new Problem(409, "The blog is off the site, so nobody could read this. Put the Blog page back first.");
}

async function goLive(db: Database, after: Edition, edit: Edit, changes: Partial<DocumentRow>): Promise<void> {
  await markLive(db, after, edit, changes);
  await storeAddresses(db, after.addresses);
}

export async function markLive(db: Database, after: Edition, edit: Edit, changes: Partial<DocumentRow>): Promise<void> {
  await updateDocument(db, edit, { ...changes, ...unscheduled, unpublished: 0 });
  await keepFormRevision(db, edit.id, after.site.sources[edit.id]);
  await audit(db, edit.by, "publishing", `Published ${titleOf(edit.id, after.site.sources[edit.id])}`);
}

/** One transaction, so a crash leaves the old site or the new one. With a future `at`, it is checked now and again then. */
export function publish({ content }: Context, edit: Edit, at?: string): Promise<void> {
  return content.change(async (db, before) => {
    const row = await lockDocument(db, edit);
    const isShipped = Object.hasOwn(content.shipped.sources, edit.id);
    if (row.version === 0 && !isShipped) throw noSuchDocument;
    requireCurrent(row, edit);
    requireBlog(before, edit.id);
    if (!row.draft && !isUnpublished(edit.id, row)) return;
    const data = row.draft
      ? JSON.parse(row.draft)
      : await readRevision(db, content, edit.id, row.published_id ?? "shipped");
    const after = await checkedTrial(db, content, before, row, data);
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
    const today = clockIn(before.site.company.timeZone, Date.now()).day;
    const data = isNewArticle ? { ...scheduled, date: today } : scheduled;
    try {
      requireBlog(before, id);
      const after = await checkedTrial(db, content, before, row, data);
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

/** The page of `edition` that a typed address leads to, or an address on another site. */
function destination({ cache, redirects }: Edition, typed: string, siteUrl: string): string {
  const address = tidy(typed, siteUrl, false);
  const end = address && redirects.endOf(address, (path) => cache.has(path));
  if (end && !end.startsWith("/")) return end;
  if (end && cache.has(pathKey(end))) return pathKey(end) + end.slice(partsOf(end).path.length);
  const problem = `Its addresses cannot lead to ${typed}, where there would be no page. Choose another.`;
  throw new Problem(400, problem, { errors: { redirectTo: problem } });
}

/** Links never stand in its way. What is `deleted` loses its history too. */
export function unpublish({ content, config }: Context, edit: Edit, leaving: Leaving | "deleted"): Promise<void> {
  const { id } = edit;
  const isShipped = Object.hasOwn(content.shipped.sources, id);
  const forGood = leaving === "deleted";
  return content.change(async (db, before) => {
    const row = await lockDocument(db, edit);
    if (row.version === 0 && !isShipped) throw noSuchDocument;
    if (!canComeOff(id)) throw new Problem(409, "The site cannot do without this document.");
    if (forGood && isShipped)
      throw new Problem(409, "This came with the site, so it can be taken off but not deleted.");
    requireCurrent(row, edit);
    const without = refusing(409, before, id, undefined, () => {
      const after = editionWithout(content, before, id);
      checkDrawing(after, id);
      return after;
    });
    const chosen = forGood
      ? leaving
      : { ...leaving, redirectTo: leaving.redirectTo && destination(without, leaving.redirectTo, config.siteUrl) };
    await storeAddresses(db, afterLeaving(before.addresses, id, pathIn(before, id), chosen));
    await (forGood
      ? db.deleteFrom("documents").where("id", "=", id).execute()
      : updateDocument(db, edit, { ...unscheduled, unpublished: 1 }));
    await audit(
      db,
      edit.by,
      "publishing",
      `${forGood ? "Deleted" : "Unpublished"} ${titleOf(id, before.site.sources[id])}`,
    );
  });
}

/** The site as it would be with a document off it, and its addresses leading nowhere. */
export function editionWithout(content: LiveSite, before: Edition, id: string): Edition {
  return content.trial(
    { ...before, addresses: afterLeaving(before.addresses, id, pathIn(before, id), {}) },
    id,
    undefined,
  );
}

/** An article has its address even while the blog is off the site. */
function pathIn({ cache, site }: Edition, id: string): string | undefined {
  return cache.routeOf(id)?.path ?? articlePaths(site.sources).find((article) => article.id === id)?.path;
}
