import type { ReactElement } from "react";
import type { SectionOf } from "../section";
import type { PlannedCamera } from "./fields";

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** Each door's hinge, in feet, and the direction in which its closed leaf points. */
const doors = [
  [35, 39, 0],
  [76, 19, 270],
  [20, 14, 180],
  [47, 14, 180],
  [64, 14, 180],
  [15, 21, 0],
  [24, 21, 0],
  [68, 21, 0],
];

/** Drawn in feet, from the same figures as the table beside it. */
export function FloorPlan({ example: plan }: Pick<SectionOf<"camera-plan">, "example">): ReactElement {
  return (
    <svg role="img" aria-label={plan.alt} viewBox="-4 -4 84 62" className="drawing">
      {plan.rooms.map(({ name, x, y, width, depth }) => (
        <rect key={name} x={x} y={y} width={width} height={depth} className="fill-deep" />
      ))}
      {plan.cameras.map((camera, index) => (
        <FieldOfView key={camera.view} camera={camera} marked={index === 0} />
      ))}
      <g fill="none" className="stroke-sky">
        {plan.rooms.map(({ name, x, y, width, depth }) => (
          <rect key={name} x={x} y={y} width={width} height={depth} strokeWidth="0.3" />
        ))}
        <path d="M47 26h11v2H47zM5 32h12v4H5zM29 1h10v2H29zM3 1h6v3H3zM11 1h6v3h-6zM19 1h6v3h-6z" strokeWidth="0.12" />
        <path d="M4 47v9m9-9v9m9-9v9m9-9v9m9-9v9m9-9v9m9-9v9" strokeWidth="0.12" opacity="0.6" />
        {doors.map(([x, y, turn]) => (
          <Door key={`${x},${y}`} transform={`translate(${x} ${y}) rotate(${turn})`} />
        ))}
        <Door transform="translate(41 39) scale(-1 1)" />
      </g>
      <g className="fill-mist text-[3.4px] max-sm:-translate-x-px sm:text-[1.9px]">
        {plan.rooms.map(({ name, x, y, depth }) => (
          <text key={name} x={x + 2} y={y + depth / 2 + 1}>
            {name}
          </text>
        ))}
        <text x="63" y="52">
          {plan.parking.name}
        </text>
      </g>
      {plan.cameras.map(({ view, x, y }, index) => (
        <g key={view} transform={`translate(${x} ${y})`}>
          <circle r="2.3" className={`sm:scale-66 ${index === 0 ? "fill-signal" : "fill-white"}`} />
          <text
            textAnchor="middle"
            dominantBaseline="central"
            className="fill-ink text-[3.4px] font-bold sm:text-[1.9px]"
          >
            {index + 1}
          </text>
        </g>
      ))}
    </svg>
  );
}

function Door({ transform }: { transform: string }): ReactElement {
  return (
    <g transform={transform}>
      <path d="M0 0h3" strokeWidth="0.4" className="stroke-deep" />
      <path d="M0 0v3a3 3 0 0 0 3-3" strokeWidth="0.12" />
    </g>
  );
}

function FieldOfView({ camera, marked }: { camera: PlannedCamera; marked: boolean }): ReactElement {
  const { area, x, y, aim, lensDegrees, targetFeet } = camera;
  const edge = (degrees: number): string =>
    `${(x + targetFeet * Math.cos(radians(degrees))).toFixed(1)} ${(y + targetFeet * Math.sin(radians(degrees))).toFixed(1)}`;
  // A nested drawing clips what is inside it, as the room's walls would.
  return (
    <svg
      aria-hidden="true"
      x={area.x}
      y={area.y}
      width={area.width}
      height={area.depth}
      viewBox={`${area.x} ${area.y} ${area.width} ${area.depth}`}
    >
      <path
        d={`M${x} ${y}L${edge(aim - lensDegrees / 2)}A${targetFeet} ${targetFeet} 0 0 1 ${edge(aim + lensDegrees / 2)}z`}
        strokeWidth="0.15"
        strokeDasharray="0.6 0.4"
        className={marked ? "fill-signal/45 stroke-signal" : "fill-sky/20 stroke-sky"}
      />
    </svg>
  );
}
