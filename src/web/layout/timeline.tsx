import type { ReactElement } from "react";
import type { Point } from "~/site/field-groups";
import { Checklist } from "../ui/checklist";

const mostAcross = 5;

/** Numbered steps on a line: across the page on wide screens unless `vertical`, and down it on phones. */
export function Timeline({ steps, vertical: isNarrow }: { steps: Point[]; vertical?: boolean }): ReactElement {
  const vertical = isNarrow || steps.length > mostAcross;
  const across =
    "lg:row-span-4 lg:grid lg:grid-rows-subgrid lg:border-t-2 lg:border-l-0 lg:pt-7 lg:pr-7 lg:pb-0 lg:pl-0 lg:before:-top-2 lg:before:left-0 lg:last:border-strong";
  return (
    <ol className={`stagger grid max-lg:pl-1.5 ${vertical ? "" : "lg:auto-cols-fr lg:grid-flow-col"}`}>
      {steps.map((step, index) => (
        <li
          key={step.title}
          className={`relative border-l-2 border-strong pb-8 pl-7 before:absolute before:top-0 before:-left-2 before:size-3.5 before:rounded-full before:bg-signal before:ring-5 before:ring-ground last:border-transparent last:pb-0 ${vertical ? "" : across}`}
        >
          <p className="eyebrow leading-none" aria-hidden="true">
            {String(index + 1).padStart(2, "0")}
          </p>
          <h3 className="mt-2.5 text-lg leading-snug">{step.title}</h3>
          <p className="mt-1.5 max-w-xl text-small text-muted">{step.description}</p>
          {step.features && <Checklist items={step.features} className="mt-3" />}
        </li>
      ))}
    </ol>
  );
}
