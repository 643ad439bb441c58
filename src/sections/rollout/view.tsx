import type { ReactElement } from "react";
import type { Props } from "../section";

/** The steps as a Gantt chart. */
export function View(rollout: Props<"rollout">): ReactElement {
  const weekCount = Math.max(...rollout.items.map(({ lastWeek }) => lastWeek));
  const weekEdges = Array.from({ length: weekCount + 1 }, (_, week) => week);
  const share = (weeks: number): string => `${(weeks / weekCount) * 100}%`;
  return (
    <ol className="stagger border-b border-line">
      {rollout.items.map(({ title, description, firstWeek: first, lastWeek: last }) => (
        <li key={title} className="group grid gap-x-10 border-t border-line md:grid-cols-2 lg:grid-cols-[5fr_7fr]">
          <div className="py-4 md:py-5">
            <div className="flex items-baseline justify-between gap-4">
              <h3 className="text-lg">{title}</h3>
              <p className="eyebrow">
                {first === last ? `${rollout.week} ${first}` : `${rollout.weeks} ${first}–${last}`}
              </p>
            </div>
            <p className="text-small text-muted">{description}</p>
          </div>
          <div className="relative max-md:mb-5 max-md:h-7">
            <svg aria-hidden="true" className="absolute size-full overflow-visible">
              {weekEdges.map((week) => (
                <line key={week} x1={share(week)} x2={share(week)} y2="100%" className="stroke-line" />
              ))}
              <rect
                x={share(first - 1)}
                y="32%"
                width={share(last - first + 1)}
                height="36%"
                rx="4"
                className="fill-deep group-last:fill-signal"
              />
            </svg>
          </div>
        </li>
      ))}
    </ol>
  );
}
