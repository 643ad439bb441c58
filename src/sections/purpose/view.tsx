import type { ReactElement } from "react";
import type { Site } from "~/site/site";
import { fullRows } from "~/web/layout/columns";
import { Band } from "~/web/layout/section";
import { useDocument } from "~/web/site-context";
import type { Props, SectionOf } from "../section";

export const isEmpty = (_section: SectionOf<"purpose">, site: Site): boolean =>
  site.documents.shared.purpose.length === 0;

export function View({ id, ground }: Props<"purpose">): ReactElement {
  const { purpose } = useDocument("shared");
  return (
    <Band id={id} ground={ground}>
      <div className={`grid grid-cols-1 gap-x-20 gap-y-12 ${fullRows(2, purpose.length)}`}>
        {purpose.map(({ title, description }) => (
          <div key={title} className="border-t-2 border-sky pt-6 first:border-signal">
            <h2 className="eyebrow">{title}</h2>
            <p className="mt-4 text-figure leading-[1.3] font-semibold">{description}</p>
          </div>
        ))}
      </div>
    </Band>
  );
}
