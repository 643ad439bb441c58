import type { ReactElement } from "react";
import { DutyTerms } from "~/web/layout/duty-terms";
import type { Props } from "../section";

export function View({ items, note, dutyLabels }: Props<"duties">): ReactElement {
  return (
    <>
      <ul className="stagger">
        {items.map((duty) => (
          <li key={duty.title} className="border-t border-line py-7 print:py-4 print:break-inside-avoid">
            <div className="mb-4 flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1">
              <h3 className="text-title">{duty.title}</h3>
              <p className="text-sm text-muted max-sm:w-full">{duty.law}</p>
            </div>
            <DutyTerms {...duty} labels={dutyLabels} />
          </li>
        ))}
      </ul>
      <p className="border-t border-line pt-5 text-sm text-muted">{note}</p>
    </>
  );
}
