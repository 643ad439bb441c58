import { at, type Figure, type Scene, scaled } from "../kit/figure";
import { circle, grid, path, placed, rect, writing } from "../kit/flat";
import { amber, band, bright, color, edged, fill, stroke } from "../kit/paint";
import { box, post, shadow } from "../kit/solids";
import { laptop, logLines } from "../props/devices";
import { seatRow } from "../props/furniture";
import { room } from "../props/ground";
import { glazing } from "../props/openings";
import { person } from "../props/people";
import { clock } from "../props/symbols";

function whiteboard(): Figure {
  return [
    rect(24, 6, 48, 24, edged(color.white)),
    path("M29 25h15v-14zm12 0v-3h3", band(color.roof, 0.7)),
    writing(50, 12, [17, 12, 15], 4, band(color.glass, 1)),
    path("M50 25h4m-2-2v4m5-3h4m-4 2h4", band(color.leaf, 0.7)),
  ];
}

function pupilDesk(shirt: string | null): Figure {
  return [
    shadow([0, 0], [18, 11, 8]),
    [
      [1, 10],
      [17, 10],
      [17, 1],
    ].map(([x = 0, y = 0]) => post([x, y], 9, stroke(color.sky, 2))),
    box([0, 0, 9], [18, 11, 1], { ...bright, top: color.mid }),
    at([3, 2, 10], scaled(0.7, laptop(logLines(color.teal)))),
    at([7, 16], scaled(0.75, seatRow([shirt]))),
  ];
}

function chargingCart(): Figure {
  return [
    shadow([0, 0], [22, 12, 14]),
    box([0, 0, 3], [22, 12, 22], amber, {
      left: [
        grid([1.5, 2], [1, 2], [19, 8.4], [0, 9.8], fill(color.ink)),
        grid([2.6, 4], [7, 2], [1.4, 6.4], [2.6, 9.8], fill(color.white)),
        [3, 19].map((x) => circle(x, 23.4, 1.6, edged(color.ink))),
      ],
      right: path("M7.4 4l-4.4 8h3l-1.4 6.4 4.4-8.4h-3z", fill(color.ink)),
    }),
  ];
}

export const classroom: Scene = {
  alt: "Pupils work on laptops at two rows of desks, facing a teacher at the whiteboard, with an amber charging cart by the wall.",
  draw: () => [
    room([104, 84, 44], { left: glazing([6, 7], 5, [12, 22]), right: [whiteboard(), placed(86, 9, 0.9, clock())] }),
    at([18, 10], person({ pose: "reaching", shirt: color.teal })),
    at([79, 3], chargingCart()),
    [color.white, color.glass, null].map((shirt, i) => at([14 + i * 29, 32], pupilDesk(shirt))),
    [color.teal, color.white, color.glass].map((shirt, i) => at([14 + i * 29, 61], pupilDesk(shirt))),
  ],
};
