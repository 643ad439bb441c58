import type { ReactElement } from "react";
import { Checklist } from "~/web/ui/checklist";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

/** One ruled row for each service: its name, what it is and what it includes. */
export function View({ items }: Props<"rows">): ReactElement {
  return (
    <ul className="stagger card divide-y divide-line">
      {items.map((item) => (
        <li key={item.title} className="grid items-center gap-x-12 gap-y-4 p-6 md:grid-cols-2 lg:grid-cols-3 lg:p-8">
          <h3 className="flex items-center gap-4 text-title md:max-lg:col-span-2">
            {item.icon && <Icon name={item.icon} size={28} strokeWidth={1.6} className="shrink-0 text-accent" />}
            {item.title}
          </h3>
          <p className="text-base leading-relaxed text-muted">{item.description}</p>
          {item.features && <Checklist items={item.features} />}
        </li>
      ))}
    </ul>
  );
}
