import { slugify } from "~/domain/slugify";
import { findCategory } from "~/site/articles/categories";
import type { Article } from "~/site/articles/parse-article";
import type { Site } from "~/site/site";

const cardsPerPage = 12;
/** No category has this slug. */
const unknownCategory = "-";

/** One page of the blog's list. */
export interface BlogList {
  /** The slug of the category asked for, if any. Unknown ones share one, so that they share one cached page. */
  filter?: string;
  category?: string;
  page: number;
  pages: number;
  featured?: Article;
  cards: Article[];
}

/** What a query asks for. A page past the end is the last one. */
export function blogList({ articles, categories }: Site, query: URLSearchParams): BlogList {
  const typed = query.get("category")?.trim();
  const isFiltered = typed && slugify(typed) !== "all";
  const category = isFiltered ? findCategory(categories, typed) : undefined;
  const slug = category && slugify(category);
  const matching = isFiltered ? articles.filter((article) => slugify(article.category ?? "") === slug) : articles;
  // A category's grid is its full list, so that it is never empty under its own heading.
  const listed = isFiltered ? matching : matching.slice(1);
  const pages = Math.max(1, Math.ceil(listed.length / cardsPerPage));
  const page = Math.min(pages, Math.max(1, Number.parseInt(query.get("page") ?? "", 10) || 1));
  return {
    filter: isFiltered ? slug || unknownCategory : undefined,
    category,
    page,
    pages,
    featured: page === 1 ? matching[0] : undefined,
    cards: listed.slice((page - 1) * cardsPerPage, page * cardsPerPage),
  };
}

/** The one query that stands for a page of the list, with its `?`. It is empty for the first page of all articles. */
export function queryFor({ filter, page }: Pick<BlogList, "filter" | "page">): string {
  const parts = [filter && `category=${filter}`, page > 1 && `page=${page}`].filter(Boolean);
  return parts.length > 0 ? `?${parts.join("&")}` : "";
}
