import type { ReactElement } from "react";
import { gridColumns } from "~/web/layout/columns";
import { ActionButton } from "~/web/ui/actions";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

export function View({ items }: Props<"downloads">): ReactElement {
  return (
    <ul className={`stagger gap-6 ${gridColumns(3, items.length)}`}>
      {items.map(({ icon, title, description, action }) => (
        <li key={title} className="card flex flex-col p-6 lg:p-8">
          {icon && <Icon name={icon} size={28} strokeWidth={1.6} className="mb-4 text-accent" />}
          <h3 className="text-title">{title}</h3>
          <p className="mt-2 grow text-base leading-relaxed text-muted">{description}</p>
          <div className="mt-6 grid print:hidden">
            <ActionButton action={action} quiet />
          </div>
        </li>
      ))}
    </ul>
  );
}
