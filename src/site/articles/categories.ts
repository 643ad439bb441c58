import { slugify } from "~/domain/slugify";
import type { SpecialPages } from "../schemas";

export type Categories = SpecialPages["page.blog"]["categories"];

/** The Blog page's categories, and after them any other that an article names. */
export function allCategories(listed: Categories, articles: { category?: string }[]): Categories {
  const all = [...listed];
  const named = new Set(articles.flatMap(({ category }) => category ?? []));
  for (const name of [...named].sort()) if (!findCategory(all, name)) all.push({ name });
  return all;
}

/** A category's name today, from any name that it has had or its slug, in any case. */
export function findCategory(categories: Categories, typed: string): string | undefined {
  const slug = slugify(typed);
  const isMeant = (name: string): boolean => slugify(name) === slug;
  return (
    categories.find(({ name }) => isMeant(name)) ?? categories.find(({ formerNames }) => formerNames?.some(isMeant))
  )?.name;
}
