import type { ReactElement } from "react";
import { gridColumns } from "~/web/layout/columns";
import type { Props } from "../section";

export function View({ items }: Props<"testimonials">): ReactElement {
  return (
    <div className={`stagger gap-x-20 gap-y-10 ${gridColumns(2, items.length)}`}>
      {items.map(({ quote, name, role }) => (
        <figure
          key={quote}
          className="flex max-w-4xl flex-col justify-between gap-5 border-l-2 border-signal pl-6 lg:pl-8"
        >
          <blockquote className="text-title leading-snug font-medium">“{quote}”</blockquote>
          <figcaption className="text-small text-muted">
            <strong className="block text-strong">{name}</strong> {role}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
