import { at, type Figure, onLeft, type Scene, scaled, times } from "../kit/figure";
import { grid, path, placed } from "../kit/flat";
import { blue, bright, color, fill, pale, stroke } from "../kit/paint";
import { box, gable, post, shadow } from "../kit/solids";
import { awning } from "../props/awning";
import { carton } from "../props/carton";
import { slab } from "../props/ground";
import { doubleDoor } from "../props/openings";
import { person } from "../props/people";
import { palm, shrub, tree } from "../props/plants";
import { bench, lawn, paving } from "../props/street";

function hall(): Figure {
  return [
    shadow([0, 0], [62, 24, 16]),
    box([0, 0], [34, 30, 17], bright, {
      left: [doubleDoor(12, 17, 10, 11, color.white), grid([3, 6], [2, 1], [6, 7], [22, 0], fill(color.sky))],
    }),
    gable([-2, 0, 17], [38, 31, 14], { ...bright, left: color.wall }),
    onLeft([17, 31, 22.6], placed(0, 0, 1, path("M0 4.4c-8-5-4.4-11 0-6.6c4.4-4.4 8 1.6 0 6.6z", fill(color.amber)))),
    box([34, 2], [30, 22, 13], blue, {
      left: grid([3, 4], [4, 1], [5, 6], [6.4, 0], fill(color.glass)),
      right: grid([3, 4], [3, 1], [4.4, 6], [6, 0], fill(color.mid)),
    }),
    box(
      [34, 1, 13],
      [31, 24, 1],
      { ...bright, top: color.roof },
      { top: grid([6, 4], [3, 2], [6.6, 7], [7.6, 8], fill(color.shade)) },
    ),
  ];
}

function foodStall(): Figure {
  return [
    [0, 20].map((x) => post([x, 0], 18, stroke(color.white, 1.4))),
    box([1, 4], [18, 6, 4], bright),
    times(3, (i) => carton([2.5 + i * 5.4, 5, 4], 4, pale)),
    [0, 20].map((x) => post([x, 8], 15, stroke(color.white, 1.4))),
    awning([0, 0, 18], 5, 8, color.leaf),
  ];
}

export const nonProfit: Scene = {
  alt: "Neighbors gather at a community center with an amber heart on its gable, a vegetable garden and a stall of donated boxes.",
  draw: () => [
    slab(86, 72, [lawn(3, 39, 16, 30), paving(22, 36, 14, 36), lawn(39, 34, 44, 35)]),
    at([12, 5], hall()),
    at([5, 36], palm()),
    at([81, 12], tree()),
    times(2, (row) => [
      box([5, 48 + row * 11], [13, 6, 2]),
      times(3, (i) => at([7.5 + i * 4, 51.5 + row * 11, 2], scaled(0.7, shrub()))),
    ]),
    at([27, 48], scaled(0.34, person({ away: true, shirt: color.teal }))),
    at([32, 47], scaled(0.24, person({ away: true, shirt: color.white }))),
    at([31, 65], scaled(0.34, person())),
    at([41, 56], bench()),
    at([60, 44], foodStall()),
    at([62, 62], scaled(0.34, person({ away: true, pose: "reaching", shirt: color.white }))),
    at([76, 64], scaled(0.34, person({ away: true, shirt: color.teal }))),
  ],
};
