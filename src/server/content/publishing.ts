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
import { Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { afterLeaving, storeAddresses } from "./addresses";
import { checkDrawing } from "./check-edition";
import {
  addRevision,
  type Edit,
  lockDocument,
  noSuchDocument,
  requireCurrent,
  unscheduled,
  updateDocument,
} from "./drafts";
import { type Change, checkedTrial, goLive } from "./go-live";
import { type Edition, isUnpublished, type LiveSite } from "./live-site";
import { mistakesByField, readRevision } from "./read-documents";
import { partsOf, pathKey } from "./redirects";
import { tidy } from "./store-redirects";

/** Tells what a trial throws by field. */
async function refusing(
  status: number,
  before: Edition,
  { row: { id }, data }: Change,
  trial: () => Edition | Promise<Edition>,
): Promise<Edition> {
  try {
    return await trial();
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const errors = mistakesByField(error, id, before);
    const [field = "", problem] = Object.entries(errors)[0] ?? [];
    const detail = field ? `${fieldLabel(id, field, data)} (${field}) ${problem}.` : String(problem);
    throw new Problem(status, detail, { errors });
  }
}

function requireBlog({ site }: Edition, id: string): void {
  if (id.startsWith(articlePrefix) && !pageById(site, "page.blog"))
    throw new Problem(409, "The blog is off the site, so nobody could read this. Put the Blog page back first.");
}

/** One transaction, so a crash leaves the old site or the new one. With a future `at`, it is checked now and again then. */
export function publish({ content }: Context, edit: Edit, at?: string): Promise<void> {
  return content.change(async (db, before) => {
    const row = await lockDocument(db, edit);
    if (row.version === 0 && !content.isShipped(edit.id)) throw noSuchDocument;
    requireCurrent(row, edit);
    requireBlog(before, edit.id);
    if (!row.draft && !isUnpublished(edit.id, row)) return;
    const data = row.draft
      ? JSON.parse(row.draft)
      : await readRevision(db, content, edit.id, row.published_id ?? "shipped");
    const change = { row, data };
    const after = await refusing(422, before, change, () => checkedTrial(db, content, before, [change]));
    if (!at || Date.parse(at) <= Date.now()) return goLive(db, after, edit.by, [change]);

    const scheduled_id = await addRevision(db, edit, "scheduled", JSON.stringify(data));
    await updateDocument(db, edit, { scheduled_id, publish_at: new Date(at).toISOString(), problem: null });
    await audit(db, edit.by, "publishing", `Scheduled ${titleOf(edit.id, data)}`);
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
    const isNewArticle = id.startsWith(articlePrefix) && !row.published_id && !content.isShipped(id);
    const today = clockIn(before.site.company.timeZone, Date.now()).day;
    const data = isNewArticle ? { ...scheduled, date: today } : scheduled;
    // Words typed since it was scheduled stay a draft, which takes the new date too.
    const draft = merge(scheduled, JSON.parse(row.draft ?? due.data), data, "mine");
    const change = { row, data, draft: same(draft, data) ? undefined : JSON.stringify(draft) };
    try {
      requireBlog(before, id);
      const after = await refusing(422, before, change, () => checkedTrial(db, content, before, [change]));
      await goLive(db, after, edit.by, [change]);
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
  const isShipped = content.isShipped(id);
  const forGood = leaving === "deleted";
  return content.change(async (db, before) => {
    const row = await lockDocument(db, edit);
    if (row.version === 0 && !isShipped) throw noSuchDocument;
    if (!canComeOff(id)) throw new Problem(409, "The site cannot do without this document.");
    if (forGood && isShipped)
      throw new Problem(409, "This came with the site, so it can be taken off but not deleted.");
    requireCurrent(row, edit);
    const without = await refusing(409, before, { row, data: undefined }, () => {
      const after = editionWithout(content, before, id);
      checkDrawing(after, [id]);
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
  const addresses = afterLeaving(before.addresses, id, pathIn(before, id), {});
  return content.trial({ ...before, addresses }, { [id]: undefined });
}

/** An article has its address even while the blog is off the site. */
function pathIn({ cache, site }: Edition, id: string): string | undefined {
  return cache.routeOf(id)?.path ?? articlePaths(site.sources).find((article) => article.id === id)?.path;
}
