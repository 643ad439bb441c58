// The one module that reads content/. Everything else is handed the Site.

import { basename } from "node:path";
import { readArticleFile, withFileLines } from "~/site/articles/article-file";
import type { ArticlePicture } from "~/site/articles/article-pictures";
import { Mistakes, within } from "~/site/mistakes";
import { paths } from "~/site/paths";
import { buildSite, type Site, type Sources } from "~/site/site";
import { routesOf } from "~/web/for-server";
import { company } from "../../../content/company";
import { OwnerError } from "../owner-error";

const modules = Object.entries(
  import.meta.glob<{ default: unknown; draft?: boolean }>(["/content/**/*.ts", "!/content/company.ts"], {
    eager: true,
  }),
);
const articles = import.meta.glob<string>("/content/blog/*.md", { query: "?raw", import: "default", eager: true });
// scripts/article-images-plugin.ts answers the query.
const imageFiles = import.meta.glob<ArticlePicture>(
  "/content/images/**/*.{png,jpg,jpeg,jfif,webp,gif,avif,PNG,JPG,JPEG}",
  {
    query: "?article-image",
    import: "default",
    eager: true,
  },
);

export const shippedImages: Site["images"] = Object.fromEntries(
  Object.entries(imageFiles).map(([file, image]) => [encodeURI(file.replace("/content", "")), image]),
);

const prefixes: Record<string, string> = {
  pages: "page",
  legal: "page",
  services: "service",
  forms: "form",
  blog: "article",
};

/** `/content/pages/home.ts` is `page.home`. */
function idOf(file: string): string {
  return file.replace(/^\/content\/(?:(\w+)\/)?(.+)\.\w+$/, (_file, folder, name) =>
    folder ? `${prefixes[folder] ?? folder}.${name}` : name,
  );
}

const files = [
  ["/content/company.ts", company] as const,
  ...modules.flatMap(([file, { default: data, draft }]) => (draft ? [] : [[file, data] as const])),
  ...Object.entries(articles)
    .map(([file, text]) => [file, within(file.slice(1), () => readArticleFile(text, basename(file)))] as const)
    .filter(([, data]) => !data.draft),
];

export const shippedSources: Sources = Object.fromEntries(files.map(([file, data]) => [idOf(file), data]));

/** A file that exports `draft = true` is in the editor, and off the site until the owner publishes it. */
export const shippedDrafts: Sources = Object.fromEntries(
  modules.flatMap(([file, { default: data, draft }]) => (draft ? [[idOf(file), data]] : [])),
);

/** The site as content/ describes it. A mistake is reported with its file and field. */
export function shippedSite(sources: Sources = shippedSources): Site {
  try {
    return buildSite(sources, { images: shippedImages });
  } catch (error) {
    if (!(error instanceof Mistakes)) throw error;
    const file = files.find(([file]) => idOf(file) === error.document)?.[0].slice(1);
    const { message } = new Mistakes(error.mistakes, file ?? `content/ lacks ${error.document}`);
    const markdown = articles[`/${file}`];
    throw new OwnerError(markdown ? withFileLines(message, markdown) : message);
  }
}

/** Only a warning, since a file may link to a page or a redirect that was made in the editor. */
export function doubtfulLinks(site: Site): string[] {
  const known = new Set([
    ...routesOf(site).map(({ path }) => path),
    ...Object.values(paths),
    ...Object.keys(site.images),
  ]);
  return site.articles.flatMap(({ document, links }) =>
    links
      .filter((href) => href.startsWith("/") && !known.has(href.replace(/(?<=.)\/?([?#].*)?$/, "")))
      .map(
        (href) =>
          `content/blog/${document.replace("article.", "")}.md: body links to ${href}, which is no page in content/`,
      ),
  );
}
