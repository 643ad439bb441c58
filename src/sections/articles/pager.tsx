import type { ReactElement } from "react";
import { usePage } from "~/web/site-context";
import { type BlogList, queryFor } from "./blog-list";

export function Pager({ filter, page, pages }: BlogList): ReactElement {
  const { path } = usePage().page;
  const link = (to: number, rel: string, label: string, place: string): ReactElement | false =>
    to >= 1 &&
    to <= pages && (
      <a
        href={path + queryFor({ filter, page: to })}
        rel={rel}
        className={`button button-small button-quiet row-start-1 ${place}`}
      >
        {label}
      </a>
    );
  return (
    <nav aria-label="Pages of articles" className="mt-10 grid grid-cols-[1fr_auto_1fr] items-center gap-3 print:hidden">
      {link(page - 1, "prev", "Newer", "justify-self-start")}
      <p className="col-start-2 row-start-1 text-small text-muted">{`Page ${page} of ${pages}`}</p>
      {link(page + 1, "next", "Older", "col-start-3 justify-self-end")}
    </nav>
  );
}
