import type { ReactElement } from "react";
import { narrowThrees } from "~/web/layout/columns";
import { Picture } from "~/web/ui/picture";
import type { Props } from "../section";

export function View({ items }: Props<"scenes">): ReactElement {
  return (
    <ul className={`stagger grid grid-cols-1 gap-x-6 gap-y-9 ${narrowThrees(items.length)}`}>
      {items.map(({ title, description, scene }) => (
        <li key={title}>
          <div className="card-picture relative aspect-[3/2] max-h-100 w-full rounded-card">
            <Picture scene={scene} className="stage absolute inset-0 size-full object-contain p-2" />
          </div>
          <h3 className="mt-5 text-title">{title}</h3>
          <p className="mt-2 text-base leading-relaxed text-muted lg:pr-6">{description}</p>
        </li>
      ))}
    </ul>
  );
}
