import type { ReactElement } from "react";
import { FactSheet } from "~/web/layout/fact-sheet";
import { Prose } from "~/web/layout/prose";
import { Band, Heading } from "~/web/layout/section";
import type { Props } from "../section";

export function View({ id, ground, eyebrow, title, body, facts }: Props<"profile">): ReactElement {
  return (
    <Band id={id} ground={ground}>
      <div className="grid grid-cols-1 gap-x-20 gap-y-8 lg:grid-cols-[5fr_7fr] lg:grid-rows-[auto_1fr]">
        <Heading eyebrow={eyebrow} title={title} />
        <Prose html={body} className="narrative lg:row-span-2" />
        <FactSheet facts={facts} className="self-end" />
      </div>
    </Band>
  );
}
