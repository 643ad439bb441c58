import type { ReactElement } from "react";
import { Exhibit } from "~/web/layout/pitch";
import type { Props } from "../section";
import { months, type Season } from "./fields";

function SeasonBar({ from, to }: Season): ReactElement {
  const share = (monthCount: number): string => `${((monthCount / months.length) * 100).toFixed(2)}%`;
  const [start, end] = [months.indexOf(from), months.indexOf(to)];
  // A season that runs past July goes on from the left edge.
  const runs: [first: number, last: number][] =
    start <= end
      ? [[start, end]]
      : [
          [start, months.length - 1],
          [0, end],
        ];
  return (
    <svg className="h-6 w-full md:h-12" aria-hidden="true">
      {months.map((month, index) => (
        <rect key={month} x={share(index)} width="1" height="100%" className="fill-line" />
      ))}
      {runs.map(([first, last]) => (
        <rect
          key={first}
          x={share(first)}
          width={share(last - first + 1)}
          y="28%"
          height="44%"
          rx="4"
          className="fill-link group-last:fill-signal"
        />
      ))}
    </svg>
  );
}

export function View({ example, ...section }: Props<"school-year">): ReactElement {
  const row = "grid grid-cols-1 items-center gap-x-6 md:grid-cols-[19rem_1fr]";
  return (
    <Exhibit {...section}>
      <figure className="card p-5 lg:p-8">
        <div className={`${row} gap-y-4 pb-3`}>
          <h3 className="text-title">{example.title}</h3>
          <div
            className="grid auto-cols-fr grid-flow-col text-center text-xs font-semibold text-muted max-xs:hidden lg:text-sm"
            aria-hidden="true"
          >
            {months.map((month) => (
              <span key={month}>
                {month[0]}
                <span className="max-lg:hidden">{month.slice(1)}</span>
              </span>
            ))}
          </div>
        </div>
        <ul className="divide-y divide-line border-y border-line">
          {example.items.map((season) => (
            <li key={season.title} className={`group ${row} max-md:gap-y-1 max-md:py-2.5`}>
              <p className="flex items-baseline justify-between gap-3 text-small font-semibold">
                {season.title}{" "}
                <span className="shrink-0 text-sm font-normal text-muted">{`${season.from}–${season.to}`}</span>
              </p>
              <SeasonBar {...season} />
            </li>
          ))}
        </ul>
        <figcaption className="mt-4 text-sm text-muted">{example.note}</figcaption>
      </figure>
    </Exhibit>
  );
}
