import type { ReactElement } from "react";
import type { ResultSummary } from "~/api/results";
import type { Figures } from "~/domain/results";
import { dollars } from "~/domain/wording";
import { Figure, writeFigure } from "./figure";
import { duration, periodLabel, rate } from "./result-words";

const height = 56;

interface StepProps {
  summary: ResultSummary;
  name: keyof Figures;
  label: string;
  note: string;
}

/** The table has the same figures by date, so the chart is hidden from screen readers. */
function Step({ summary, name, label, note }: StepProps): ReactElement {
  const { periods, step, from, to } = summary;
  const isMoney = name === "value" || name === "monthlyValue";
  const most = Math.max(1, ...periods.map((period) => period[name]));
  const share = 100 / periods.length;
  return (
    <div className="flex min-w-0 flex-col lg:not-first:border-l lg:not-first:border-line lg:not-first:pl-6">
      <h2 className="eyebrow">{label}</h2>
      <p className={`mt-1 text-figure font-bold tabular-nums wrap-anywhere ${isMoney ? "text-signal" : ""}`}>
        <Figure name={name} figures={summary} counted={{ from, to }} />
      </p>
      <p className="mb-3 grow text-sm text-muted">{note}</p>
      <svg aria-hidden="true" width="100%" height={height} className="border-b border-edge">
        {periods.map((period, index) => (
          <rect
            key={period.key}
            x={`${(index + 0.12) * share}%`}
            width={`${0.76 * share}%`}
            y={height * (1 - period[name] / most)}
            height={(height * period[name]) / most}
            className={isMoney ? "fill-signal" : "fill-sky/70"}
          >
            <title>{`${periodLabel(step, period.key)}: ${writeFigure(name, period[name])}`}</title>
          </rect>
        ))}
      </svg>
      <p aria-hidden="true" className="mt-1 flex justify-between text-[0.8125rem] text-muted">
        <span>{periodLabel(step, summary.from)}</span>
        <span>{periodLabel(step, summary.to)}</span>
      </p>
    </div>
  );
}

export function Funnel({ summary }: { summary: ResultSummary }): ReactElement {
  const { visits, leads, won, value, monthlyValue, leadsFromVisits, medianAnswerSeconds } = summary;
  const [toLead, toWin] = [rate(leadsFromVisits, visits), rate(won, leads)];
  const steps: Omit<StepProps, "summary">[] = [
    { name: "visits", label: "Visits", note: "Each counted once" },
    { name: "leads", label: "Leads", note: toLead && `${toLead} of visits became one` },
    { name: "won", label: "Won", note: toWin && `${toWin} of leads` },
    { name: "value", label: "One-time won", note: value > 0 ? `${dollars(Math.round(value / won))} a win` : "" },
    {
      name: "monthlyValue",
      label: "Monthly won",
      note: monthlyValue > 0 ? `${dollars(Math.round(12 * monthlyValue))} a year` : "",
    },
  ];
  return (
    <>
      <div className="grid grid-cols-2 gap-x-6 gap-y-7 max-lg:*:first:col-span-full lg:grid-cols-[2fr_2fr_2fr_3fr_3fr] lg:gap-x-6">
        {steps.map((step) => (
          <Step key={step.name} summary={summary} {...step} />
        ))}
      </div>
      <p className="mt-5 text-muted">
        Median time to a first answer:{" "}
        <strong className="text-strong">
          {medianAnswerSeconds === null ? "no lead answered yet" : duration(medianAnswerSeconds)}
        </strong>
      </p>
    </>
  );
}
