import { Paperclip } from "lucide-react";
import type { ReactElement } from "react";
import { schoolMonths as months, type Season } from "~/site/schemas/pages/industries";
import { useDocument } from "../../site-context";

/** The departments, drawn as segments that branch from one backbone. */
export function Departments(): ReactElement {
  const { departments } = useDocument("page.industries");
  return (
    <>
      <h3 className="text-title">{departments.title}</h3>
      <ul className="stagger mt-5 grid grid-cols-1 border-strong max-lg:gap-y-4 max-lg:border-l-2 lg:grid-cols-4 lg:gap-x-6 lg:border-t-2">
        {departments.items.map(({ title, description }) => (
          <li
            key={title}
            className="card ml-6 p-5 before:absolute before:top-8 before:right-full before:h-0.5 before:w-6.5 before:bg-strong lg:mt-6 lg:ml-0 lg:before:-top-6.5 lg:before:left-8 lg:before:h-6.5 lg:before:w-0.5"
          >
            <h4>{title}</h4>
            <p className="mt-1 text-small text-muted">{description}</p>
          </li>
        ))}
      </ul>
    </>
  );
}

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

export function SchoolYear(): ReactElement {
  const { schoolYear } = useDocument("page.industries");
  const row = "grid grid-cols-1 items-center gap-x-6 md:grid-cols-[19rem_1fr]";
  return (
    <figure className="card p-5 lg:p-8">
      <div className={`${row} gap-y-4 pb-3`}>
        <h3 className="text-title">{schoolYear.title}</h3>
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
        {schoolYear.items.map((season) => (
          <li key={season.title} className={`group ${row} max-md:gap-y-1 max-md:py-2.5`}>
            <p className="flex items-baseline justify-between gap-3 text-small font-semibold">
              {season.title}{" "}
              <span className="shrink-0 text-sm font-normal text-muted">{`${season.from}–${season.to}`}</span>
            </p>
            <SeasonBar {...season} />
          </li>
        ))}
      </ul>
      <figcaption className="mt-4 text-sm text-muted">{schoolYear.note}</figcaption>
    </figure>
  );
}

export function InsurerQuestions(): ReactElement {
  const { insurerQuestions } = useDocument("page.industries");
  return (
    <>
      <h3 className="text-title">{insurerQuestions.title}</h3>
      <dl
        className={`card mt-5 grid grid-cols-1 divide-line ${insurerQuestions.items.length === 3 ? "max-lg:divide-y lg:grid-cols-3 lg:divide-x" : "divide-y"}`}
      >
        {insurerQuestions.items.map(({ title, description }) => (
          <div key={title} className="p-5 lg:p-7">
            <dt className="font-semibold">{title}</dt>
            <dd className="mt-2 flex gap-3 text-small text-muted">
              <Paperclip size={18} className="mt-0.5 shrink-0 text-accent" />
              {description}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
