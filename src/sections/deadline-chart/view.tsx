import type { ReactElement } from "react";
import { DutyTerms } from "~/web/layout/duty-terms";
import { useDocument } from "~/web/site-context";
import type { Props, SectionOf } from "../section";

type Deadline = SectionOf<"deadline-chart">["items"][number];

function inDays({ amount, unit }: Deadline): number {
  return unit === "hours" ? amount / 24 : amount;
}

/** One block for each day of the longest deadline, filled as far as this one runs. */
function DayBlocks({ length, longest }: { length: number; longest: number }): ReactElement {
  const days = Array.from({ length: longest }, (_, day) => day);
  const width = 0.88;
  return (
    <svg
      viewBox={`0 0 ${longest - 1 + width} 1`}
      preserveAspectRatio="none"
      className="h-6 w-full lg:h-8"
      aria-hidden="true"
    >
      <path d={days.map((day) => `M${day} 0h${width}v1H${day}z`).join("")} className="fill-rule/60" />
      <path
        d={days
          .filter((day) => day < length)
          .map((day) => `M${day} 0h${Math.min(1, length - day) * width}v1H${day}z`)
          .join("")}
        className="fill-link group-first:fill-signal"
      />
    </svg>
  );
}

export function View({ items, scale, dutyLabels }: Props<"deadline-chart">): ReactElement {
  const labels = useDocument("labels");
  return (
    <figure>
      <ol className="stagger divide-y divide-line border-t-2 border-b border-t-strong border-b-line">
        {items.map((deadline) => (
          <li
            key={deadline.title}
            className="group grid grid-cols-1 gap-x-12 gap-y-5 py-8 lg:grid-cols-[19rem_1fr] print:grid-cols-[13rem_1fr] print:py-4 print:break-inside-avoid"
          >
            <div>
              <h3 className="text-lg">
                <span className="mb-2 block text-display">{`${deadline.amount} ${labels[deadline.unit]}`}</span>{" "}
                {deadline.title}
              </h3>
              <p className="text-small text-muted">{deadline.law}</p>
            </div>
            <div className="grid grid-cols-1 gap-5 lg:pt-3">
              <DayBlocks length={inDays(deadline)} longest={Math.ceil(Math.max(...items.map(inDays)))} />
              <DutyTerms {...deadline} labels={dutyLabels} />
            </div>
          </li>
        ))}
      </ol>
      <figcaption className="mt-4 text-sm text-muted lg:ml-88">{scale}</figcaption>
    </figure>
  );
}
