import type { ReactElement } from "react";
import { Checklist } from "~/web/ui/checklist";
import type { Props } from "../section";

export function View({ items }: Props<"uses">): ReactElement {
  return (
    <ul className="stagger divide-y divide-line border-y border-line">
      {items.map(({ title, description, processes }) => (
        <li key={title} className="grid grid-cols-1 items-center gap-x-20 gap-y-4 py-6 lg:grid-cols-[5fr_7fr]">
          <div>
            <h3 className="text-title">{title}</h3>
            <p className="mt-1 text-base text-muted">{description}</p>
          </div>
          <Checklist items={processes} className="font-semibold sm:grid-cols-3" />
        </li>
      ))}
    </ul>
  );
}
