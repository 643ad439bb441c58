import type { ReactElement } from "react";
import { slugify } from "~/domain/slugify";
import { useBlog, usePage, useSite } from "~/web/site-context";

/** A plain GET form, so the choice lives in the address and needs no script. */
export function CategoryFilter({ chosen = "all" }: { chosen?: string }): ReactElement | null {
  const { words } = useBlog();
  const { page } = usePage();
  const { categories } = useSite();
  if (categories.length === 0) return null;
  return (
    <form action={page.path} aria-label="Filter by category" className="mt-8 flex flex-wrap gap-2 print:hidden">
      {["All", ...categories.map(({ name }) => name)].map((label) => (
        <button
          key={label}
          type="submit"
          name="category"
          value={slugify(label)}
          aria-pressed={slugify(label) === chosen}
          className={`button button-small ${slugify(label) === chosen ? "forced-colors:underline" : "button-quiet"}`}
        >
          {label === "All" ? words.all : label}
        </button>
      ))}
    </form>
  );
}
