// What must hold of a site before visitors get it, beyond the schemas: its pages render, and its links lead somewhere.
import type * as z from "zod/mini";
import type { LinkingSentence } from "~/api/content";
import { mapFields } from "~/site/map-fields";
import { type FieldPath, Mistakes } from "~/site/mistakes";
import { titleOf } from "~/site/naming";
import { standsApart } from "~/site/pages";
import { servicePath } from "~/site/paths";
import { linksIn, readProse } from "~/site/prose";
import { schemaFor } from "~/site/schema-for";
import { Problem } from "../http/problem";
import { reasonOf } from "../owner-error";
import type { Edition } from "./live-site";

interface Link {
  document: string;
  path: FieldPath;
  typed: string;
  href?: string;
  /** The Markdown that it stands in, if it is inside a sentence. */
  text?: string;
}

/** The HTML of pages, by path. */
type Markup = Map<string, string | undefined>;

/** Each link as visitors get it. One that is left off, since its page or section is gone, has no `href`. */
function linksOf({ site, cache }: Edition): Link[] {
  const links: Link[] = [];
  const articles = new Map(site.articles.map((article) => [article.document, article]));
  for (const [document, data] of Object.entries(site.sources)) {
    const here = cache.routeOf(document)?.path;
    const inSentence = (path: FieldPath, typed: string, text: string): number =>
      links.push({ document, path, typed, text, href: site.links.inSentence(typed, here) });
    const { links: inBody = [], body = "" } = articles.get(document) ?? {};
    for (const typed of inBody) inSentence(["body"], typed, body);
    if (document.startsWith("article.")) continue;
    mapFields(schemaFor(document) as z.ZodMiniType, data, (text, { path, control }) => {
      if (control === "link" || control === "twin")
        links.push({ document, path, typed: text, href: site.links.follow(text, here) });
      if (control === "prose") for (const typed of linksIn(readProse(text, data))) inSentence(path, typed, text);
      return text;
    });
  }
  return links.filter(({ typed }) => /^[/#]/.test(typed) && typed !== "#");
}

/** Anchors are looked for only where `withAnchors` says, since each needs its page rendered. */
function deadLinks(
  { cache, redirects }: Edition,
  links: Link[],
  withAnchors: (document: string) => boolean,
  markup: Markup = new Map(),
): Link[] {
  return links.filter(({ document, href }) => {
    if (!href) return false;
    const { pathname, hash } = new URL(href.replace(/^\/+/, "/"), `http://site${cache.routeOf(document)?.path ?? "/"}`);
    const path = pathname.toLowerCase().replace(/(?<=.)\/$/, "");
    if (!cache.has(path)) return !redirects.forPath(path) && !path.startsWith("/pictures/");
    if (!hash || !withAnchors(document)) return false;
    if (!markup.has(path)) markup.set(path, cache.markupAt(path));
    return markup.get(path)?.includes(` id="${hash.slice(1)}"`) === false;
  });
}

/** The sentence of a Markdown text that holds an address, as it reads. */
function sentenceWith(text: string, typed: string): string {
  const sentence = text
    .split(/(?<=[.!?])\s+(?![^[]*\]\()|\n\s*\n|\n(?=\s*[-*|#\d])/)
    .find((part) => part.includes(`(${typed})`));
  return (sentence ?? typed)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/^\s*[-#>]+|[*\\]/g, "")
    .trim();
}

/** The sentences whose links lead somewhere in one edition and nowhere in the other. */
export function sentencesUnlinked(before: Edition, after: Edition): LinkingSentence[] {
  const found = linksOf(after).flatMap(({ document: id, path, typed, href, text }) =>
    text && !href && before.site.links.inSentence(typed, before.cache.routeOf(id)?.path)
      ? { id, title: titleOf(id, after.site.sources[id]), field: path.join("."), sentence: sentenceWith(text, typed) }
      : [],
  );
  return [...new Map(found.map((entry) => [JSON.stringify(entry), entry])).values()];
}

const isArticle = (document = ""): boolean => document.startsWith("article.");

/** Draws each page that a change to these documents can touch. */
export function checkDrawing(after: Edition, ids: string[]): Markup {
  const markup: Markup = new Map();
  const shared = ids.find((id) => !isArticle(id));
  const apart = new Set(after.site.pages.filter(standsApart).map(({ id }) => id));
  const touched = after.cache.routes.filter(
    ({ document = "" }) => ids.includes(document) || (shared && !isArticle(document) && !apart.has(document)),
  );
  for (const { path, document = "" } of touched) {
    try {
      const html = after.cache.markupAt(path);
      if (!isArticle(document)) markup.set(path, html);
    } catch (error) {
      throw new Mistakes(
        [{ path: [], problem: `The page at ${path} cannot be drawn from this: ${reasonOf(error)}` }],
        ids.includes(document) ? document : shared,
      );
    }
  }
  return markup;
}

/**
 * Throws the `Mistakes` of a changed document, or a refusal that names the others that the change would break.
 * A link in `id` to a section that is not there is a slip, unless its `earlier` data had it.
 * A twin may be one of the `drafts`, by its path, since one of the two has to be published first.
 */
export function checkEdition(
  before: Edition,
  after: Edition,
  { ids, id, earlier, drafts }: { ids: string[]; id: string; earlier: unknown[]; drafts: string[] },
): void {
  const markup = checkDrawing(after, ids);
  const all = linksOf(after);
  const withAnchors = (document: string): boolean => document === id || !isArticle(document);
  const dead = deadLinks(after, all, withAnchors, markup).filter(
    ({ path, typed }) => !(path[0] === "twin" && drafts.includes(typed)),
  );
  const known = JSON.stringify(earlier);
  const { links } = after.site;
  const isMistyped = ({ typed }: Link): boolean =>
    !links.follow(typed, after.cache.routeOf(id)?.path) &&
    links.follow(typed.replace(/#.*/, "")) !== undefined &&
    !links.isOff(servicePath(typed.replace(/.*#/, ""))) &&
    ![`"${typed}"`, `(${typed})`].some((link) => known.includes(link));
  const isOwn = ({ document }: Link): boolean => document === id;
  const own = [...dead.filter(isOwn), ...all.filter(isOwn).filter(isMistyped)];
  if (own.length > 0)
    throw new Mistakes(
      own.map(({ path, typed }) => ({ path, problem: `links to ${typed}, where there is nothing` })),
      id,
    );

  const alreadyDead = new Set(
    dead.length > 0 ? deadLinks(before, linksOf(before), withAnchors).map(({ document, href }) => document + href) : [],
  );
  const places = dead
    .filter(({ document, href }) => !alreadyDead.has(document + href))
    .map(({ document }) => titleOf(document, after.site.sources[document]));
  if (places.length > 0)
    throw new Problem(
      409,
      `This would break links in: ${[...new Set(places)].slice(0, 20).join(", ")}. Change those first.`,
    );
}
