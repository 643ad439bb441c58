import type { ReactElement } from "react";
import { FactSheet } from "~/web/layout/fact-sheet";
import { Prose } from "~/web/layout/prose";
import { Band, Heading } from "~/web/layout/section";
import { useDocument, useWords } from "~/web/site-context";
import type { Props } from "../section";

export function View({
  id,
  ground,
  eyebrow,
  title,
  category,
  client,
  tags,
  subheading,
  body,
}: Props<"case">): ReactElement {
  const labels = useDocument("labels");
  const facts = [
    { label: labels.category, value: category },
    { label: labels.client, value: client },
  ];
  return (
    <Band id={id} ground={ground}>
      <div className="grid grid-cols-1 gap-x-20 gap-y-9 lg:grid-cols-[5fr_7fr]">
        <div>
          <Heading eyebrow={eyebrow} title={title} />
          <FactSheet facts={facts} className="mt-8 border-b" />
          <ul
            aria-label={useWords().tags}
            className="mt-5 flex flex-wrap gap-2 text-sm font-semibold text-muted empty:hidden"
          >
            {tags.map((tag) => (
              <li key={tag} className="rounded-sm bg-paper px-2.5 py-1">
                {tag}
              </li>
            ))}
          </ul>
        </div>
        <div>
          <h3 className="eyebrow mb-3">{subheading}</h3>
          <Prose html={body} className="narrative" />
        </div>
      </div>
    </Band>
  );
}
