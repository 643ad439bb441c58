import type { ReactElement } from "react";
import type { Props, SectionOf } from "../section";
import type { RequestRoute } from "./fields";

const hoursOf = (steps: RequestRoute["steps"]): number => steps.reduce((sum, { hours }) => sum + hours, 0);

export function View({ example }: Props<"purchase-request">): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-x-14 gap-y-10 md:grid-cols-2">
      <Steps example={example} route={example.before} fill="fill-slate" />
      <Steps example={example} route={example.after} fill="fill-signal" />
    </div>
  );
}

function Steps({
  route: { name, steps },
  fill,
  example,
}: Pick<SectionOf<"purchase-request">, "example"> & { route: RequestRoute; fill: string }): ReactElement {
  const fullScale = hoursOf(example.before.steps);
  const along = (hours: number): string => `${(hours / fullScale) * 100}%`;
  const dayStarts = Array.from(
    { length: Math.ceil(fullScale / example.hoursPerDay) },
    (_, day) => day * example.hoursPerDay,
  );
  return (
    <div>
      <div className="flex items-baseline justify-between gap-4 border-b border-strong pb-3">
        <h4 className="eyebrow">{name}</h4>
        <p className="text-small text-muted">
          <strong className="text-heading text-strong">{hoursOf(steps) / example.hoursPerDay}</strong> {example.days}
        </p>
      </div>
      <ol className="mt-5 grid gap-4">
        {steps.map(({ action, hours }, index) => {
          const start = along(hoursOf(steps.slice(0, index)));
          return (
            <li key={action}>
              <p className="mb-1.5 flex justify-between gap-4 text-small">
                {action}{" "}
                <span className="shrink-0 font-semibold tabular-nums">{hours ? `${hours} h` : example.instant}</span>
              </p>
              <svg aria-hidden="true" className="h-5 w-full bg-paper">
                {dayStarts.map((hour) => (
                  <rect key={hour} x={along(hour)} width="1" height="100%" className="fill-line" />
                ))}
                <rect
                  x={start}
                  width={hours ? along(hours) : 3}
                  height="100%"
                  rx="2"
                  className={hours ? fill : "fill-link"}
                />
              </svg>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
