import type { ReactElement } from "react";
import { companyData } from "~/site/company";
import { fullRows } from "~/web/layout/columns";
import { FactSheet } from "~/web/layout/fact-sheet";
import { Prose } from "~/web/layout/prose";
import { Band, Heading } from "~/web/layout/section";
import { useCompany, useDocument } from "~/web/site-context";
import type { Props } from "../section";

export function View({ id, ground, eyebrow, title, intro, dataTitle }: Props<"company-overview">): ReactElement {
  const { purpose } = useDocument("shared");
  return (
    <Band id={id} ground={ground}>
      <div className="handout grid grid-cols-1 items-center gap-x-20 gap-y-9 lg:grid-cols-2 print:grid-cols-2 print:items-start print:gap-x-10">
        <div>
          <Heading eyebrow={eyebrow} title={title} />
          {intro && <Prose html={intro} className="mt-5" />}
        </div>
        <div>
          <h3 className="border-b-2 border-strong pb-3 text-title">{dataTitle}</h3>
          <FactSheet facts={companyData(useCompany(), useDocument("labels"))} className="border-t-0 border-b" />
        </div>
      </div>
      <ul
        className={`stagger mt-10 grid grid-cols-1 gap-6 ${fullRows(2, purpose.length)} empty:hidden lg:mt-14 print:mt-6 print:grid-cols-2`}
      >
        {purpose.map(({ title, description }) => (
          <li key={title} className="card ground-ink p-6 lg:p-8">
            <h3 className="eyebrow">{title}</h3>
            <p className="mt-3 text-title leading-snug font-semibold">{description}</p>
          </li>
        ))}
      </ul>
    </Band>
  );
}
