import type { ReactElement } from "react";
import type { SectionOf } from "../section";
import type { RackItem } from "./fields";

const unitHeight = 26;
const faceWidth = 270;
const unitsIn = (items: RackItem[]): number => items.reduce((sum, { units }) => sum + units, 0);
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
export function RackElevation({ example }: Pick<SectionOf<"test-sheet">, "example">): ReactElement {
  const rackUnits = unitsIn(example.rack);
  const rackHeight = rackUnits * unitHeight;
  return (
    <svg
      role="img"
      aria-label={example.rackAlt}
      viewBox={`-48 -28 416 ${rackHeight + 56}`}
      className="drawing max-lg:max-h-96"
    >
      <rect x="-10" y="-10" width={faceWidth + 20} height={rackHeight + 20} rx="3" className="fill-deep stroke-sky" />
      <g dominantBaseline="central" className="fill-mist text-[17px] sm:text-[14px] xl:text-[11px]">
        {upTo(rackUnits).map((unit) => (
          <text key={unit} x="-18" y={rackHeight - (unit - 0.5) * unitHeight} textAnchor="end">
            {unit}
          </text>
        ))}
        {example.rack.map((item, index) => (
          <g key={item.name} transform={`translate(0 ${unitsIn(example.rack.slice(0, index)) * unitHeight})`}>
            <Face {...item} />
            <text
              x={faceWidth + 20}
              y={(item.units * unitHeight) / 2}
              className={item.markedPort ? "fill-signal font-bold" : undefined}
            >
              {item.name}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
}

const portRows: Partial<Record<RackItem["face"], { count: number; tops: number[]; height: number }>> = {
  fiber: { count: 6, tops: [10], height: 6 },
  ports: { count: 24, tops: [9], height: 8 },
  switch: { count: 24, tops: [5, 14], height: 7 },
};

function Face({ face, units, markedPort }: RackItem): ReactElement {
  const ports = portRows[face];
  const height = units * unitHeight;
  return (
    <g strokeWidth="0.6" className="stroke-sky">
      <rect
        y="1"
        width={faceWidth}
        height={height - 2}
        rx="1.5"
        className={face === "empty" ? "fill-ink stroke-none" : "fill-glow"}
      />
      {face === "plain" && (
        <path d={`M14 ${height / 2}h242`} strokeWidth={height - 16} strokeDasharray="2 6" className="stroke-ink" />
      )}
      {ports?.tops.map((top) =>
        upTo(ports.count).map((port) => (
          <rect
            key={`${top},${port}`}
            x={port * 10 + Math.floor((port - 1) / 6) * 4}
            y={top}
            width="8"
            height={ports.height}
            className={port === markedPort ? "fill-signal stroke-signal stroke-2" : "fill-ink"}
          />
        )),
      )}
    </g>
  );
}
