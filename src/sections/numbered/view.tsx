import type { ReactElement } from "react";
import type { Props } from "../section";

export function View({ items }: Props<"numbered">): ReactElement {
  return (
    <ol className="stagger divide-y divide-line print:grid print:grid-cols-2 print:gap-5 print:divide-y-0">
      {items.map(({ title, description }, index) => (
        <li key={title} className="flex items-baseline gap-5 py-4 first:pt-0 last:pb-0 print:py-0">
          <span className="eyebrow w-[1.5rem] shrink-0" aria-hidden="true">
            {String(index + 1).padStart(2, "0")}
          </span>
          <div className="min-w-0">
            <h3 className="text-lg tracking-tight">{title}</h3>
            <p className="text-base leading-relaxed text-muted">{description}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
