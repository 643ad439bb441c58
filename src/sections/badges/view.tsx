import type { ReactElement } from "react";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

export function View({ items }: Props<"badges">): ReactElement {
  return (
    <ul className="stagger grid grid-cols-1 gap-8 sm:grid-cols-2 print:grid-cols-2">
      {items.map((item) => (
        <li key={item.title} className="flex items-start gap-5">
          {item.icon && (
            <span className="m-1 grid size-[3rem] shrink-0 place-items-center rounded-full border border-accent text-accent outline-1 outline-offset-3 outline-dashed">
              <Icon name={item.icon} size={22} strokeWidth={1.6} />
            </span>
          )}
          <div className="min-w-0">
            <h3 className="leading-snug">{item.title}</h3>
            <p className="mt-1 text-small text-muted">{item.description}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
