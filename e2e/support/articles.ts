import { readdirSync, readFileSync } from "node:fs";
import { readArticleFile } from "~/site/articles/article-file";
import { parseBody } from "~/site/articles/body";
import { parseArticles } from "~/site/articles/parse-article";
import { company } from "../../content/company";
import blog from "../../content/pages/blog";
import { linksOfServices, serviceSlugs } from "../../test/support/sections";

// Read from content/, so that the tests follow the owner's articles, even when the folder is gone.
const files = readdirSync("content", { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
const sources = files
  .flatMap((name) => /^blog\/(.+)\.md$/.exec(name)?.[1] ?? [])
  .map((slug) => [`article.${slug}`, readArticleFile(readFileSync(`content/blog/${slug}.md`, "utf8"), slug)] as const)
  .filter(([, data]) => !data.draft);

export const articleCategories = blog.categories.map(({ name }) => name);

/** Newest first. */
export const articles = parseArticles(Object.fromEntries(sources), {
  categories: blog.categories,
  links: linksOfServices(serviceSlugs),
  defaults: { author: company.name, scene: blog.meta.scene },
  pictures: {},
  images: Object.fromEntries(files.map((name) => [encodeURI(`/${name}`), { src: name }])),
}).map((article) => ({ ...article, ...parseBody(article.body) }));
