// What must hold of a site before visitors get it, beyond the schemas: its pages render, and its links lead somewhere.
import type * as z from "zod/mini";
import { mapFields } from "~/site/map-fields";
import { type FieldPath, Mistakes } from "~/site/mistakes";
import { titleOf } from "~/site/naming";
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
}

/** Each link as visitors get it. One that is left off, since its page or section is gone, has no `href`. */
function linksOf({ site, cache }: Edition): Link[] {
  const links: Link[] = [];
  const articles = new Map(site.articles.map((article) => [article.document, article]));
  for (const [document, data] of Object.entries(site.sources)) {
    const here = cache.routeOf(document)?.path;
    const inSentence = (path: FieldPath, typed: string): number =>
      links.push({ document, path, typed, href: site.links.inSentence(typed, here) });
    for (const typed of articles.get(document)?.links ?? []) inSentence(["body"], typed);
    if (document.startsWith("article.")) continue;
    mapFields(schemaFor(document) as z.ZodMiniType, data, (text, { path, control }) => {
      if (control === "link") links.push({ document, path, typed: text, href: site.links.follow(text, here) });
      if (control === "prose") for (const typed of linksIn(readProse(text))) inSentence(path, typed);
      return text;
    });
  }
  return links.filter(({ typed }) => /^[/#]/.test(typed) && typed !== "#");
}

/** Anchors are looked for only where `withAnchors` says, since each needs its page rendered. */
function deadLinks(edition: Edition, withAnchors: (document: string) => boolean): Link[] {
  const { cache, redirects } = edition;
  const markup = new Map<string, string | undefined>();
  return linksOf(edition).filter(({ document, href }) => {
    if (!href) return false;
    const { pathname, hash } = new URL(href.replace(/^\/+/, "/"), `http://site${cache.routeOf(document)?.path ?? "/"}`);
    const path = pathname.toLowerCase().replace(/(?<=.)\/$/, "");
    if (!cache.has(path)) return !redirects.forPath(path) && !path.startsWith("/pictures/");
    if (!hash || !withAnchors(document)) return false;
    if (!markup.has(path)) markup.set(path, cache.markupAt(path));
    return markup.get(path)?.includes(` id="${hash.slice(1)}"`) === false;
  });
}

/** Throws the `Mistakes` of the changed document, or a refusal that names the others that the change would break. */
export function checkEdition(before: Edition, after: Edition, id: string): void {
  const isArticle = (document = ""): boolean => document.startsWith("article.");
  const touched = after.cache.routes.filter(
    ({ document }) => document === id || !(isArticle(document) || isArticle(id)),
  );
  for (const { path } of touched) {
    try {
      after.cache.markupAt(path);
    } catch (error) {
      throw new Mistakes(
        [{ path: [], problem: `The page at ${path} cannot be drawn from this: ${reasonOf(error)}` }],
        id,
      );
    }
  }

  const withAnchors = (document: string): boolean => document === id || !isArticle(document);
  const dead = deadLinks(after, withAnchors);
  const known = JSON.stringify(before.site.sources[id] ?? "");
  const isMistyped = ({ typed, href }: Link): boolean =>
    !href && !known.includes(JSON.stringify(typed)) && after.site.links.follow(typed.replace(/#.*/, "")) !== undefined;
  const own = [...dead, ...linksOf(after).filter(isMistyped)].filter(({ document }) => document === id);
  if (own.length > 0)
    throw new Mistakes(
      own.map(({ path, typed }) => ({ path, problem: `links to ${typed}, where there is nothing` })),
      id,
    );

  const alreadyDead = new Set(
    dead.length > 0 ? deadLinks(before, withAnchors).map(({ document, href }) => document + href) : [],
  );
  const places = dead
    .filter(({ document, href }) => !alreadyDead.has(document + href))
    .map(({ document }) => titleOf(document, after.site.sources[document]));
  for (const { from, to } of after.redirects.list) {
    const target = String(to.split(/[?#]/)[0]);
    if (before.cache.has(target) && !after.cache.has(target)) places.push(`the redirect from ${from}`);
  }
  if (places.length > 0)
    throw new Problem(
      409,
      `This would break links in: ${[...new Set(places)].slice(0, 20).join(", ")}. Change those first.`,
    );
}
