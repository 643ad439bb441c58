import type { ReactElement } from "react";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

export function View({ id, ground, title, items }: Props<"client-kinds">): ReactElement {
  return (
    <section id={id} className={`ground-${ground} border-b border-line`}>
      <div className="wrap flex gap-x-16 gap-y-4 py-7 max-xl:flex-col xl:items-center">
        <h2 className="eyebrow shrink-0">{title}</h2>
        <ul className="grid grow grid-cols-2 justify-between gap-4 text-small leading-tight font-semibold text-muted lg:flex lg:text-base">
          {items.map((client) => (
            <li key={client.label} className="flex items-center gap-3">
              <Icon name={client.icon} size={24} strokeWidth={1.6} className="shrink-0" />
              {client.label}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
