import type { ReactElement } from "react";
import { Verdict } from "~/web/layout/verdict";
import { Bar } from "~/web/ui/bar";
import type { Props, SectionOf } from "../section";

export function View({ example }: Props<"monthly-report">): ReactElement {
  return (
    <>
      <ul className="grid grid-cols-2 gap-x-6 gap-y-5 border-b border-line pb-6 lg:grid-cols-4 lg:gap-x-14">
        {example.figures.map(({ value, label }) => (
          <li key={label} className="text-sm text-muted">
            <strong className="block text-figure text-strong">{value}</strong> {label}
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-1 gap-x-14 gap-y-7 py-6 md:grid-cols-2">
        <TicketCauses example={example} />
        <Checks example={example} />
      </div>
      <div className="grid gap-x-8 gap-y-1 rounded-md border-l-4 border-signal bg-signal/12 px-5 py-4 text-small lg:grid-cols-[auto_1fr]">
        <h4>{example.decision.title}</h4>
        <p>{example.decision.description}</p>
      </div>
    </>
  );
}

function TicketCauses({ example }: Pick<SectionOf<"monthly-report">, "example">): ReactElement {
  const most = Math.max(...example.tickets.map(({ count }) => count));
  return (
    <div>
      <h4 className="eyebrow">{example.ticketsTitle}</h4>
      <ul className="mt-4 grid gap-4 text-small">
        {example.tickets.map(({ cause, count }) => (
          <li key={cause} className="grid grid-cols-[6rem_minmax(0,1fr)_1.5rem] items-center gap-3">
            {cause}
            <Bar percent={(count / most) * 100} marked={count === most} className="h-4" />
            <span className="text-right font-semibold tabular-nums">{count}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Checks({ example }: Pick<SectionOf<"monthly-report">, "example">): ReactElement {
  return (
    <div>
      <h4 className="eyebrow">{example.checksTitle}</h4>
      <ul className="mt-1 divide-y divide-line text-small">
        {example.checks.map(({ name, result, met }) => (
          <li key={name} className="flex items-center justify-between gap-4 py-2.5 last:pb-0">
            <p className="text-muted">
              <strong className="block font-semibold text-strong">{name}</strong> {result}
            </p>
            <Verdict good={met} label={met ? example.verdicts.met : example.verdicts.missed} />
          </li>
        ))}
      </ul>
    </div>
  );
}
