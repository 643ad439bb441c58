import { paths } from "../paths";
import { articleSlug } from "./article-schema";
import { articlePrefix } from "./parse-article";

/** Where each article lives, which links need to know before any article is read. */
export function articlePaths(sources: Readonly<Record<string, unknown>>): { id: string; path: string }[] {
  return Object.keys(sources)
    .filter((id) => id.startsWith(articlePrefix))
    .map((id) => {
      const slug = articleSlug(String(Object(sources[id]).slug ?? "")) || id.slice(articlePrefix.length);
      return { id, path: `${paths.blog}/${slug}` };
    });
}
