import type { ReactElement } from "react";
import { Split } from "~/web/layout/split";
import { Timeline } from "~/web/layout/timeline";
import { Bar } from "~/web/ui/bar";
import { SourceNote } from "~/web/ui/source-note";
import type { Props, SectionOf } from "../section";

export function View(section: Props<"failure-rates">): ReactElement {
  return (
    <Split id={section.id} ground={section.ground} copy={section} aside={<Timeline steps={section.items} vertical />}>
      <Chart {...section.chart} />
    </Split>
  );
}

function Chart({ title, bars, source }: SectionOf<"failure-rates">["chart"]): ReactElement {
  const lowest = Math.min(...bars.map(({ percent }) => percent));
  return (
    <figure className="ground-ink mt-3 rounded-card grid gap-5 p-6 lg:p-8">
      <figcaption className="font-bold text-balance">{title}</figcaption>
      {bars.map(({ label, percent }) => (
        <div key={label}>
          <p className="mb-1.5 flex items-baseline justify-between text-small text-muted">
            {label} <strong className="text-title text-strong">{percent}%</strong>
          </p>
          <Bar percent={percent} marked={percent === lowest} className="h-4" />
        </div>
      ))}
      <SourceNote source={source} />
    </figure>
  );
}
