import type { ReactElement } from "react";
import { narrowThrees } from "~/web/layout/columns";
import { Checklist } from "~/web/ui/checklist";
import type { Props } from "../section";
import type { LevelDrawing } from "./fields";

/** Small plans of each level: its walls, its restricted rooms, its network and where the readers are. */
const plans: Record<LevelDrawing, { walls: string; restricted?: string; network?: string; readers: number[][] }> = {
  perimeter: {
    walls: "M60 20h180v120H60z",
    readers: [
      [150, 140],
      [240, 55],
    ],
  },
  zones: {
    walls: "M60 20h180v120H60zM60 95h180M165 20v75M112 20v75",
    restricted: "M165 20h75v50h-75z",
    readers: [
      [150, 140],
      [138, 95],
      [202, 70],
      [60, 58],
      [202, 95],
    ],
  },
  sites: {
    walls: "M14 20h90v60H14zM14 55h90M196 20h90v75h-90zM241 20v75M95 108h80v36H95z",
    restricted: "M241 20h45v38h-45zM64 20h40v35H64z",
    network: "M104 40h92M150 40v68",
    readers: [
      [45, 80],
      [84, 55],
      [218, 95],
      [263, 58],
      [241, 78],
      [135, 144],
      [95, 126],
    ],
  },
};

export function View({ items }: Props<"security-levels">): ReactElement {
  return (
    <ol className={`stagger grid grid-cols-1 gap-x-6 gap-y-10 ${narrowThrees(items.length)}`}>
      {items.map(({ title, description, features, drawing }) => (
        <li key={title} className="row-span-4 grid grid-rows-subgrid gap-0">
          <LevelPlan drawing={drawing} />
          <h3 className="mt-6 text-figure">{title}</h3>
          <p className="mt-2 text-base text-muted lg:pr-10">{description}</p>
          <Checklist items={features} className="mt-5 border-t border-line pt-5" />
        </li>
      ))}
    </ol>
  );
}

function LevelPlan({ drawing }: { drawing: LevelDrawing }): ReactElement {
  const { walls, restricted, network, readers } = plans[drawing];
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 300 164"
      strokeWidth="1.5"
      className="stage max-h-60 w-full rounded-card border border-line stroke-sky"
    >
      <path d={walls} className="fill-deep" />
      {restricted && <path d={restricted} className="fill-sky/30" />}
      {network && <path d={network} fill="none" strokeDasharray="3 4" />}
      {readers.map(([x, y]) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r="5.5" strokeWidth="2.5" className="fill-signal stroke-ink" />
      ))}
    </svg>
  );
}
