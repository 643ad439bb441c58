import { limits } from "~/domain/limits";
import type { Article } from "~/site/articles/parse-article";
import type { Page } from "~/site/pages";
import { paths } from "~/site/paths";
import { pageById, type Site } from "~/site/site";
import { escapeXml, textElement, xmlDocument } from "./xml";

function item(article: Article, siteUrl: string): string[] {
  return [
    "<item>",
    textElement("title", article.title),
    textElement("link", siteUrl + article.path),
    textElement("guid", siteUrl + article.path),
    textElement("pubDate", new Date(article.publishedAt).toUTCString()),
    textElement("dc:creator", article.author),
    ...(article.category ? [textElement("category", article.category)] : []),
    // Readers take a description for HTML, so its text is escaped once for that and once for XML.
    textElement("description", escapeXml(article.excerpt)),
    "</item>",
  ];
}

/** The newest articles as RSS 2.0. */
export function feed(siteUrl: string, site: Site): string {
  const { company, articles } = site;
  const blog = pageById(site, "page.blog") as Page;
  return xmlDocument([
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:dc="http://purl.org/dc/elements/1.1/">',
    "<channel>",
    textElement("title", `${company.name} blog`),
    textElement("link", siteUrl + blog.path),
    textElement("description", blog.meta.description),
    textElement("language", "en-us"),
    `<atom:link href="${escapeXml(siteUrl + paths.feed)}" rel="self" type="application/rss+xml"/>`,
    ...articles.slice(0, limits.feedArticles).flatMap((article) => item(article, siteUrl)),
    "</channel>",
    "</rss>",
  ]);
}
