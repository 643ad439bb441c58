import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { Prose } from "~/web/layout/prose";
import type { Props } from "../section";

export function View({ items }: Props<"questions">): ReactElement {
  return (
    <div className="divide-y divide-line border-y border-line">
      {items.map(({ question, answer }, index) => (
        <details key={question} open={index === 0} className="group">
          <summary className="flex cursor-pointer items-center justify-between gap-6 py-5 text-lg leading-snug font-bold [&::-webkit-details-marker]:hidden">
            {question}
            <ChevronDown size={20} className="shrink-0 text-accent group-open:rotate-180" />
          </summary>
          <Prose html={answer} className="max-w-2xl pb-6" />
        </details>
      ))}
    </div>
  );
}
