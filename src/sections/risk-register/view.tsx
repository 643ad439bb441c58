import type { ReactElement } from "react";
import { Example } from "~/web/layout/example";
import { PointList } from "~/web/layout/point-list";
import { Split } from "~/web/layout/split";
import type { Props, SectionOf } from "../section";

export function View(section: Props<"risk-register">): ReactElement {
  return (
    <Split
      id={section.id}
      ground={section.ground}
      copy={section}
      aside={<PointList items={section.items} columns={1} />}
    >
      <RiskMatrix example={section.example} />
    </Split>
  );
}

const ratings = [1, 2, 3];
const cellSize = 48;
const left = (likelihood: number): number => 22 + (likelihood - 1) * cellSize;
const top = (harm: number): number => (ratings.length - harm) * cellSize;

/** Risks plotted by likelihood and harm, beside the same risks as a ranked list. */
function RiskMatrix({ example }: Pick<SectionOf<"risk-register">, "example">): ReactElement {
  return (
    <div className="mt-3">
      <Example {...example}>
        <div className="flex flex-wrap items-center justify-center gap-x-8 gap-y-5">
          <svg viewBox="0 0 166 166" aria-hidden="true" textAnchor="middle" className="w-48 text-[11px]">
            {ratings.flatMap((likelihood) =>
              ratings.map((harm) => (
                <rect
                  key={`${likelihood}-${harm}`}
                  x={left(likelihood) + 1}
                  y={top(harm) + 1}
                  width={cellSize - 2}
                  height={cellSize - 2}
                  rx="3"
                  fillOpacity={(likelihood * harm) / ratings.length ** 2}
                  className="fill-signal"
                />
              )),
            )}
            {example.risks.map(({ name, likelihood, harm }, index) => (
              <g key={name} transform={`translate(${left(likelihood) + cellSize / 2} ${top(harm) + cellSize / 2})`}>
                <circle r="11" className="fill-ink" />
                <text y="4" className="fill-white font-bold">
                  {index + 1}
                </text>
              </g>
            ))}
            <g className="fill-muted">
              <text x="94" y="161">{`${example.axes.likelihood} ›`}</text>
              <text transform="translate(12 72) rotate(-90)">{`${example.axes.harm} ›`}</text>
            </g>
          </svg>
          <ol className="grid grow list-decimal gap-3.5 pl-5 text-small font-bold">
            {example.risks.map(({ name, owner }) => (
              <li key={name} className="pl-1">
                {name}{" "}
                <span className="block text-sm font-normal text-muted">
                  {`${example.axes.owner} `}
                  {owner}
                </span>
              </li>
            ))}
          </ol>
        </div>
      </Example>
    </div>
  );
}
