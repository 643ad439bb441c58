import type { ReactElement } from "react";
import type { Point } from "~/site/field-groups";
import { Checklist } from "../ui/checklist";
import { Icon } from "../ui/icon";
import { SourceNote } from "../ui/source-note";
import { type ColumnCount, gridColumns } from "./columns";

/** Reasons and benefits under a rule, without boxes. Each leads with its icon or its large figure. */
export function PointList({ items, columns = 3 }: { items: Point[]; columns?: ColumnCount }): ReactElement {
  return (
    <ul
      className={`stagger gap-x-10 gap-y-7 ${columns > 1 ? "lg:gap-y-11" : ""} ${gridColumns(columns, items.length)}`}
    >
      {items.map((item) => (
        <li
          key={item.title}
          className={`flex gap-4 border-t border-line pt-6 print:break-inside-avoid ${columns > 2 ? "lg:flex-col" : "lg:gap-6"}`}
        >
          {item.icon && <Icon name={item.icon} size={28} strokeWidth={1.6} className="shrink-0 text-accent" />}
          <div className="min-w-0">
            {item.stat && <p className="mb-3 text-display font-bold lg:max-xl:text-heading">{item.stat}</p>}
            <h3 className="text-[1.1875rem] leading-snug tracking-tight">{item.title}</h3>
            <p className="mt-1.5 text-base leading-relaxed text-muted">{item.description}</p>
            {item.features && <Checklist items={item.features} className="mt-4" />}
            {item.source && <SourceNote source={item.source} className="mt-3" />}
          </div>
        </li>
      ))}
    </ul>
  );
}
