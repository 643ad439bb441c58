import type { ReactElement } from "react";
import { Checklist } from "~/web/ui/checklist";
import type { Props } from "../section";
import type { Medium } from "./fields";

function around(count: number, shape: ReactElement): ReactElement[] {
  return Array.from({ length: count }, (_, index) => (index * 360) / count).map((angle) => (
    <g key={angle} transform={`rotate(${angle})`}>
      {shape}
    </g>
  ));
}

const jacket = (
  <>
    <circle r="50" className="fill-glow" />
    <circle r="44" className="fill-ink" />
  </>
);

const conductor = (x: number, y: number): ReactElement => (
  <g transform={`translate(${x} ${y})`}>
    <circle r="8" className="fill-glow" />
    <circle r="4" className="fill-signal stroke-none" />
  </g>
);

/** Each medium as it looks cut through, or for radio, from above. */
const crossSections: Record<Medium, ReactElement> = {
  copper: (
    <>
      {jacket}
      <path d="M-44 0h88M0-44v88" />
      {around(
        4,
        <>
          {conductor(12.5, 24)}
          {conductor(24, 12.5)}
        </>,
      )}
    </>
  ),
  fiber: (
    <>
      {jacket}
      <circle r="13" className="fill-sky/40" />
      {around(
        6,
        <g transform="translate(0 28)">
          <circle r="13" className="fill-glow" />
          {around(4, <circle cx="3.5" cy="3.5" r="2.2" className="fill-signal stroke-none" />)}
        </g>,
      )}
    </>
  ),
  wireless: (
    <>
      {[50, 38, 26].map((radius) => (
        <circle key={radius} r={radius} strokeDasharray="3 3" className="fill-sky/10" />
      ))}
      <rect x="-13" y="-13" width="26" height="26" rx="7" className="fill-ink" />
      <circle r="4" className="fill-signal stroke-none" />
    </>
  ),
  conduit: (
    <>
      {jacket}
      {[
        [0, 33],
        [-20, 26],
        [20, 26],
        [-10, 8],
        [10, 8],
        [-32, 8],
      ].map(([x, y]) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r="10" className="fill-glow" />
      ))}
      <circle cx="29" cy="9" r="3" className="fill-signal stroke-none" />
    </>
  ),
};

export function View({ items }: Props<"cable-types">): ReactElement {
  return (
    <ul
      className={`stagger grid grid-cols-1 gap-6 ${items.length % 2 === 0 ? "lg:grid-cols-2" : "lg:grid-cols-2 lg:*:last:col-span-2"}`}
    >
      {items.map(({ title, description, features, drawing }) => (
        <li key={title} className="card lift grid grid-cols-1 overflow-hidden sm:grid-cols-[11rem_1fr]">
          <div className="stage grid place-items-center p-6">
            <svg aria-hidden="true" viewBox="-52 -52 104 104" className="size-28 stroke-sky sm:size-32">
              {crossSections[drawing]}
            </svg>
          </div>
          <div className="p-6 lg:p-7">
            <h3 className="text-title">{title}</h3>
            <p className="mt-2 text-base leading-relaxed text-muted">{description}</p>
            <Checklist items={features} className="mt-4" />
          </div>
        </li>
      ))}
    </ul>
  );
}
