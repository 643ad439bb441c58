import type { ReactElement } from "react";
import type { Props } from "../section";
import type { Device } from "./fields";

const box = { width: 124, height: 52 };
const pitch = { x: 132, y: 104 };

type Signal = "voice" | "audio" | "video" | "control";

/** Devices are counted in the order of the document. */
const wiring: [from: number, to: number, Signal][] = [
  [0, 1, "voice"],
  [2, 1, "audio"],
  [2, 3, "video"],
  [4, 3, "video"],
  [1, 3, "control"],
  [1, 5, "audio"],
  [1, 6, "voice"],
  [3, 6, "video"],
  [3, 7, "video"],
  [6, 8, "video"],
  [6, 9, "video"],
  [6, 10, "voice"],
];

const strokes: Record<Signal, string> = {
  voice: "stroke-signal stroke-4",
  audio: "stroke-link stroke-2",
  video: "stroke-ink stroke-1",
  control: "stroke-edge stroke-2 [stroke-dasharray:4_4]",
};

/** A wire leaves and enters a box on the side nearest its other end, so that two never share a corner. */
function wire(from?: Device, to?: Device): string {
  if (!from || !to) return "";
  const top = from.row * pitch.y;
  if (from.row === to.row)
    return `M${from.column * pitch.x + box.width} ${top + box.height / 2}H${to.column * pitch.x}`;
  const lean = Math.sign(to.column - from.column) * 30;
  const middle = ({ column }: Device): number => column * pitch.x + box.width / 2;
  return `M${middle(from) + lean} ${top + box.height}v${(pitch.y - box.height) / 2}H${middle(to) - lean}V${to.row * pitch.y - 7}m-4 0l4 5l4-5z`;
}

export function View({ example }: Props<"signal-flow">): ReactElement {
  return (
    <>
      <svg role="img" aria-label={example.alt} viewBox="-1 -1 390 366" className="max-w-md -mx-4 min-[30rem]:mx-auto">
        {wiring.map(([from, to, signal]) => (
          <path
            key={`${from} ${to}`}
            d={wire(example.devices[from], example.devices[to])}
            fill="none"
            strokeLinejoin="round"
            className={strokes[signal]}
          />
        ))}
        {example.devices.map(({ name, detail, column, row }, index) => {
          const inRack = wiring.some(([from]) => from === index) && row > 0;
          return (
            <g
              key={name}
              transform={`translate(${column * pitch.x} ${row * pitch.y})`}
              textAnchor="middle"
              className="text-[16px] max-sm:tracking-[-0.035em] sm:text-[13px]"
            >
              <rect {...box} rx="5" className={inRack ? "fill-ink" : "fill-paper stroke-edge"} />
              <text x={box.width / 2} y="22" fontWeight="700" className={inRack ? "fill-white" : "fill-ink"}>
                {name}
              </text>
              <text x={box.width / 2} y="41" className={inRack ? "fill-mist" : "fill-slate"}>
                {detail}
              </text>
            </g>
          );
        })}
      </svg>
      <ul className="mt-6 grid grid-cols-[auto_auto] justify-center gap-x-5 gap-y-1 text-sm text-muted max-xs:grid-cols-1 sm:flex sm:flex-wrap">
        {(Object.keys(strokes) as Signal[]).map((signal) => (
          <li key={signal} className="flex items-center gap-2">
            <svg aria-hidden="true" className="h-2 w-5 shrink-0">
              <path d="M0 4h20" className={strokes[signal]} />
            </svg>
            {example.legend[signal]}
          </li>
        ))}
      </ul>
    </>
  );
}
