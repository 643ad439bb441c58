import type { ReactElement } from "react";
import { Bar } from "~/web/ui/bar";
import type { Props } from "../section";

const months = Array.from({ length: 12 }, (_, month) => month);

/** The words may follow one of the company's figures, and the bar must not contradict them. */
function percentIn(cost: string): number | undefined {
  const stated = /^(?:about )?(\d+(?:\.\d+)?) ?%$/i.exec(cost)?.[1];
  return stated === undefined ? undefined : Math.min(100, Number(stated));
}

/** What a year costs and how many of its months get a test, elsewhere and here. */
export function View({ labels, plans }: Props<"year-of-testing">): ReactElement {
  return (
    <div className="ground-ink divide-y divide-line rounded-card px-6 lg:px-9">
      {plans.map((plan) => (
        <div key={plan.name} className="grid gap-2 py-7 lg:py-9">
          <h3 className="mb-1 text-lg">{plan.name}</h3>
          <Reading label={labels.cost} value={plan.cost} />
          <Bar percent={percentIn(plan.cost) ?? plan.costPercent} marked={plan.ours} className="h-5" />
          <Reading label={labels.tests} value={plan.tests} />
          <div className="keep-columns grid grid-cols-12 gap-1.5">
            {months.map((month) => (
              <span
                key={month}
                className={`h-5 rounded-xs ${month >= plan.tests ? "bg-line" : plan.ours ? "bg-signal" : "bg-edge"}`}
              />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function Reading({ label, value }: { label: string; value: string | number }): ReactElement {
  return (
    <p className="mt-1 flex justify-between text-small text-muted">
      {label} <strong className="text-strong">{value}</strong>
    </p>
  );
}
