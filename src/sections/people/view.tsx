import type { ReactElement } from "react";
import { gridColumns } from "~/web/layout/columns";
import { Picture } from "~/web/ui/picture";
import type { Props } from "../section";

export function View({ items }: Props<"people">): ReactElement {
  return (
    <ul className={`stagger gap-6 ${gridColumns(3, items.length)}`}>
      {items.map(({ name, role, photo, about }) => (
        <li key={name} className="card p-6 lg:p-8">
          <div className="flex items-center gap-5">
            {photo && (
              <div className="size-20 shrink-0 overflow-hidden rounded-full">
                <Picture scene={photo} className="size-full object-cover" />
              </div>
            )}
            <div className="min-w-0">
              <h3 className="text-title">{name}</h3>
              <p className="mt-1 text-small font-semibold text-accent">{role}</p>
            </div>
          </div>
          {about && <p className="mt-4 max-w-2xl text-base leading-relaxed text-muted">{about}</p>}
        </li>
      ))}
    </ul>
  );
}
