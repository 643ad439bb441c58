import type { ReactElement } from "react";
import { fullRows } from "~/web/layout/columns";
import type { Props } from "../section";

export function View({ items }: Props<"commitments">): ReactElement {
  return (
    <div className={`stagger grid grid-cols-1 gap-x-20 gap-y-10 ${fullRows(2, items.length)}`}>
      {items.map(({ text, subject }) => (
        <figure key={subject} className="flex flex-col justify-between gap-5 border-l-2 border-signal pl-6 lg:pl-8">
          <blockquote className="text-figure leading-snug font-medium text-balance">“{text}”</blockquote>
          <figcaption className="text-small text-muted">{subject}</figcaption>
        </figure>
      ))}
    </div>
  );
}
