import type { ReactElement } from "react";
import { gridColumns } from "~/web/layout/columns";
import { SourceNote } from "~/web/ui/source-note";
import type { Props } from "../section";

/** The frameworks side by side, with their answers to the same questions on shared rows. */
export function View({ questions, items }: Props<"frameworks">): ReactElement {
  return (
    <ul className={`stagger gap-5 ${gridColumns(4, items.length)}`}>
      {items.map(({ name, audience, answers, source }) => (
        <li key={name} className="card row-span-5 grid grid-rows-subgrid gap-0 overflow-hidden">
          <div className="ground-ink p-5">
            <h3 className="text-title">{name}</h3>
            <p className="mt-1 text-sm text-muted">{audience}</p>
          </div>
          {questions.map((question, index) => (
            <dl key={question} className="mx-5 border-b border-line py-4 text-small">
              <dt className="font-bold">{question}</dt>
              <dd className="text-muted">{answers[index]}</dd>
            </dl>
          ))}
          <SourceNote source={source} className="px-5 py-4" />
        </li>
      ))}
    </ul>
  );
}
