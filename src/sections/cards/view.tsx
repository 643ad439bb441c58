import type { ReactElement } from "react";
import { type ColumnCount, gridColumns } from "~/web/layout/columns";
import { Checklist } from "~/web/ui/checklist";
import { Icon } from "~/web/ui/icon";
import type { Props } from "../section";

/** Boxed cards for things that can be bought: an icon, a description and what is included. */
export function View({ items, layout, columns: most = "2" }: Props<"cards">): ReactElement {
  const columns = layout === "heading-beside" ? 2 : (Number(most) as ColumnCount);
  return (
    <ul className={`stagger gap-6 ${gridColumns(columns, items.length)}`}>
      {items.map((item) => (
        <li key={item.title} className="card lift row-span-3 grid grid-cols-1 grid-rows-subgrid gap-0 p-6 lg:p-8">
          <div className={`flex gap-4 ${columns > 2 ? "flex-col" : "flex-wrap items-center *:last:flex-1"}`}>
            {item.icon && (
              <span className="stage grid size-12 shrink-0 place-items-center rounded-lg text-sky">
                <Icon name={item.icon} size={24} strokeWidth={1.75} />
              </span>
            )}
            <h3 className="max-w-full text-title">{item.title}</h3>
          </div>
          <p className="mt-3 text-base leading-relaxed text-muted">{item.description}</p>
          {item.features && (
            <Checklist
              items={item.features}
              className={`mt-5 border-t border-line pt-5 ${columns <= 2 && item.features.length >= 6 ? "xl:grid-cols-[auto_auto]" : ""}`}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
