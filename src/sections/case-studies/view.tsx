import type { ReactElement } from "react";
import type { Site } from "~/site/site";
import { gridColumns } from "~/web/layout/columns";
import { useSite } from "~/web/site-context";
import { CardLink } from "~/web/ui/card-link";
import { Picture } from "~/web/ui/picture";
import type { SectionOf } from "../section";

export const isEmpty = (_section: SectionOf<"case-studies">, { pages }: Site): boolean =>
  !pages.some(({ placement }) => placement.type === "case-study");

export function View(): ReactElement {
  const cases = useSite().pages.flatMap(({ path, meta, placement }) =>
    placement.type === "case-study" ? { ...placement, path, scene: meta.scene } : [],
  );
  return (
    <ul className={`stagger gap-6 ${gridColumns(3, cases.length)}`}>
      {cases.map(({ path, scene, category, title, description }) => (
        <li
          key={path}
          className={`card lift grid grid-cols-1 overflow-hidden ${cases.length === 1 ? "md:grid-cols-2" : "grid-rows-[auto_1fr]"}`}
        >
          <Picture scene={scene} className="stage aspect-[3/2] max-h-90 w-full object-contain p-2" />
          <div className="flex flex-col p-6 lg:p-8">
            <p className="eyebrow">{category}</p>
            <h3 className="mt-2 text-title">{title}</h3>
            <p className="mt-2 text-base leading-relaxed text-muted">{description}</p>
            <CardLink href={path} subject={title} />
          </div>
        </li>
      ))}
    </ul>
  );
}
