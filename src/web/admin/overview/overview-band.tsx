import { useQuery } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import type { Tally } from "~/api/desk";
import { numeral } from "~/domain/wording";
import { queryOf } from "../data/call";
import { reasonOf } from "../data/reason";
import { shownTallies, withRest } from "./top-tallies";
import { WeeklyChart } from "./weekly-chart";

function Chart({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0 lg:min-h-31 lg:not-first:border-l lg:not-first:border-line lg:not-first:pl-8">
      <h2 className="eyebrow mb-2">{title}</h2>
      {children}
    </div>
  );
}

function TopTallies({ tallies }: { tallies: Tally[] }): ReactElement {
  const top = tallies.slice(0, shownTallies);
  const most = Math.max(0, ...top.map(({ count }) => count));
  if (!most) return <p className="text-muted">None in these weeks.</p>;
  return (
    <ol className="grid grid-cols-[minmax(0,max-content)_minmax(3rem,1fr)_auto] items-center gap-x-3">
      {top.map(({ label, count }) => (
        <li key={label} className="col-span-full grid grid-cols-subgrid items-center">
          <span title={label} className="truncate text-muted">
            {label}
          </span>
          <svg aria-hidden="true" width="100%" height={6}>
            <rect width={`${(100 * count) / most}%`} height={6} className="fill-sky/70" />
          </svg>
          <span className="text-right font-semibold tabular-nums">{numeral(count)}</span>
        </li>
      ))}
    </ol>
  );
}

/** On small screens it follows the list, which is what staff came for. */
export function OverviewBand(): ReactElement {
  const { data, error } = useQuery(queryOf("GET /api/admin/overview"));
  return (
    <section aria-label="Overview" className="ground-ink border-line max-lg:order-last max-lg:border-b">
      <div className="wrap grid grid-cols-1 gap-8 py-8 text-[0.8125rem] leading-[1.45] lg:grid-cols-[4fr_3.4fr_2.8fr] lg:pt-0 lg:pb-5">
        <Chart title="Leads in the last 12 weeks">
          {error ? (
            <p role="alert">Error loading the overview: {reasonOf(error)}</p>
          ) : (
            data && <WeeklyChart {...data} />
          )}
        </Chart>
        <Chart title="Top services">{data && <TopTallies tallies={data.services} />}</Chart>
        <Chart title="Top sources">{data && <TopTallies tallies={withRest(data.sources)} />}</Chart>
      </div>
    </section>
  );
}
