import { isDeepStrictEqual } from "node:util";
import { clockIn } from "~/domain/calendar";
import { limits } from "~/domain/limits";
import { nameInPath } from "~/site/articles/article-file";
import { articleSchema, articleSlug } from "~/site/articles/article-schema";
import { articlePrefix } from "~/site/articles/parse-article";
import { fieldName } from "~/site/mistakes";
import { paths } from "~/site/paths";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { Problem } from "../http/problem";
import type { Router } from "../http/router";
import { noSuchDocument, saveDraft } from "./drafts";
import { workingDocument } from "./read-documents";

type Data = Record<string, unknown>;

async function readFile({ content }: Context, text: string, name: string): Promise<Data> {
  const file = await content.texts.workshop.make("articleFile", { text, name });
  if ("fields" in file) return file.fields;
  const problems = file.mistakes.map(({ path, problem }) => `${fieldName(path) || "text"} ${problem}`);
  throw new Problem(400, `The file's ${problems.join("; ")}.`);
}

/** Makes a draft at the first free address of `base`, `base-2` and so on, unless one of those already holds `data`. */
async function draftAt(context: Context, by: Actor, base: string, data: Data, count = 1): Promise<string> {
  const slug = count === 1 ? base : `${base}-${count}`;
  const id = articlePrefix + slug;
  const { site, cache } = context.content.edition;
  const path = `${paths.blog}/${slug}`;
  const existing = await workingDocument(context, id).catch((error) => {
    if (error !== noSuchDocument) throw error;
  });
  if (existing || cache.has(path)) {
    const hasMoved = site.articles.some((article) => article.document === id && article.path !== path);
    const isSame = existing && !hasMoved && isDeepStrictEqual(existing.data, { date: existing.data.date, ...data });
    return isSame ? slug : draftAt(context, by, base, data, count + 1);
  }
  const today = clockIn(site.company.timeZone, Date.now()).day;
  try {
    await saveDraft(context, { id, by, version: 0 }, { date: today, ...data });
    return slug;
  } catch (error) {
    // A colleague took the address just now.
    if (error instanceof Problem && error.status === 409) return draftAt(context, by, base, data, count + 1);
    throw error;
  }
}

export function articleRoutes(route: Router, context: Context): void {
  route("POST /api/admin/articles/import", async ({ body, query: { name = "" }, caller }) => {
    const { draft: _draft, slug: ownSlug, ...fields } = await readFile(context, body, name);
    if (typeof fields.title !== "string")
      throw new Problem(
        400,
        "The file has no title. Give it a title in its front matter, or start it with a # heading.",
      );
    if (String(fields.body).length > limits.articleLength)
      throw new Problem(
        413,
        `An article can have ${limits.articleLength.toLocaleString("en-US")} characters. Split it in two.`,
      );

    const isKnown = (field: string): boolean => Object.hasOwn(articleSchema.shape, field);
    const data = { body: "", ...Object.fromEntries(Object.entries(fields).filter(([field]) => isKnown(field))) };
    const base = [ownSlug, nameInPath(name), fields.title]
      .map((typed) => typeof typed === "string" && articleSlug(typed))
      .find(Boolean);
    const slug = await draftAt(context, caller, base || "article", data);
    return {
      id: articlePrefix + slug,
      path: `${paths.blog}/${slug}`,
      leftOut: Object.keys(fields).filter((field) => !isKnown(field)),
      undated: fields.date ? undefined : true,
    };
  });
}
