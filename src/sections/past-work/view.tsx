import type { ReactElement } from "react";
import { fullRows } from "~/web/layout/columns";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

export function View({ items }: Props<"past-work">): ReactElement {
  return (
    <ul className={`stagger grid grid-cols-1 gap-6 ${fullRows(2, items.length)} print:grid-cols-2`}>
      {items.map((item) => (
        <li
          key={item.title}
          className="card lift p-6 lg:p-8 print:rounded-none print:border-0 print:border-t print:px-0 print:pt-3 print:pb-0"
        >
          <p className="eyebrow flex items-center justify-between gap-4">
            {item.sector}
            {item.icon && <Icon name={item.icon} size={24} strokeWidth={1.6} className="shrink-0 print:hidden" />}
          </p>
          <h3 className="mt-2 text-title">{item.title}</h3>
          <p className="mt-2 text-base leading-relaxed text-muted">{item.description}</p>
        </li>
      ))}
    </ul>
  );
}
