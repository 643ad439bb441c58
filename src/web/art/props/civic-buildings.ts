import { at, type Figure, onLeft, times } from "../kit/figure";
import { circle, grid, path, placed } from "../kit/flat";
import { band, blue, bright, color, edged, fill, type Material, pale } from "../kit/paint";
import { box, cylinder, dome, gable, post, shadow } from "../kit/solids";
import { doubleDoor } from "./openings";
import { flagpole } from "./street";
import { clock } from "./symbols";

// Buildings face the lower left, and one story is about 8 high.

function portico(width: number, columns: number, height: number): Figure {
  const gap = (width - 4) / (columns - 1);
  return [
    times(3, (i) => box([i - 2, 0, i], [width + 4 - 2 * i, 14 - i * 2, 1], bright)),
    times(columns, (i) => at([2 + i * gap, 7.5, 3], cylinder([0, 0], 1, height - 3, pale))),
    box([0, 0, height], [width, 9, 2], pale),
    gable([0, 0, height + 2], [width, 9, 6], bright),
    onLeft([width / 2, 9, height + 4.4], circle(0, 0, 1.4, fill(color.white))),
  ];
}

function archedWindows(x: number, y: number, count: number, paint: string): Figure {
  return path(`M${x} ${y}${"v-4c0-2.4 3-2.4 3 0v4zm5 0".repeat(count)}`, fill(paint));
}

/** A domed hall, 60 by 40 with its steps. */
export function courthouse(cupola: Material, doors: string): Figure {
  const front = (x: number): Figure => [
    archedWindows(x, 8.5, 3, color.glass),
    grid([x, 12], [3, 1], [3, 5], [5, 0], fill(color.glass)),
  ];
  return [
    shadow([0, 0], [60, 26, 22]),
    box([0, 0], [60, 26, 20], blue, {
      left: [front(2), front(45), doubleDoor(26, 17, 8, 10, doors)],
      right: [archedWindows(4, 8.5, 4, color.mid), grid([4, 12], [4, 1], [3, 5], [5, 0], fill(color.mid))],
    }),
    box(
      [-1, -1, 20],
      [62, 28, 1.5],
      { ...bright, top: color.roof },
      { top: path("M2 2h58v24h-58z", edged(color.wall, color.mid)) },
    ),
    box([20, 3, 21.5], [20, 20, 3], bright),
    cylinder([30, 13, 24.5], 8, 9, bright),
    [
      [23.6, 17.6],
      [27, 20.4],
      [31.4, 20.9],
      [35.7, 18.7],
      [37.9, 14.4],
      [37.4, 10],
      [34.6, 6.6],
    ].map(([x = 0, y = 0]) => post([x, y, 26], 5, band(color.white, 8))),
    cylinder([30, 13, 33], 9, 1.2, pale),
    dome([30, 13, 34.5], 7.6, edged(cupola.left, cupola.edge)),
    at([30, 13, 34.5], path("M0-83q-52 30-44 118M0-83q52 30 44 118M0-83v126", edged("none", cupola.edge))),
    cylinder([30, 13, 44], 1.6, 3.5, pale),
    at([30, 13, 47.5], flagpole(9)),
    at([17, 26], portico(26, 6, 16)),
  ];
}

/** A hall with a clock tower, 36 by 38 with its steps. */
export function townHall(doors: string): Figure {
  const dial = placed(5, 4.6, 0.64, clock());
  return [
    shadow([0, 0], [36, 24, 20]),
    box([0, 0], [36, 24, 19], blue, {
      left: [grid([2, 3], [2, 2], [3, 5], [29, 8], fill(color.glass)), doubleDoor(14, 16, 8, 9, doors)],
      right: [archedWindows(3, 8.5, 4, color.mid), grid([3, 11], [4, 1], [3, 5], [5, 0], fill(color.mid))],
    }),
    box([-1, -1, 19], [38, 26, 1.5], { ...bright, top: color.roof }),
    box([13, 8, 20.5], [10, 10, 14], bright, { left: dial, right: dial }),
    box([12, 7, 34.5], [12, 12, 1], pale),
    dome([18, 13, 35.5], 4.6, edged(color.sky, color.white)),
    at([18, 13, 41.5], flagpole(8)),
    at([7, 24], portico(22, 4, 15)),
  ];
}

/** A school, 22 deep and `wing * 14 + 20` wide, with a clock over its doors. */
export function schoolhouse(wing: number, doors: string): Figure {
  const span = wing * 7 + 2;
  const classrooms = (x: number): Figure => [
    box([x, 0], [span, 18, 16], blue, {
      left: grid([2, 2.5], [wing * 2, 2], [2.8, 4], [3.5, 7], fill(color.glass)),
      right: grid([2.5, 2.5], [3, 2], [3.4, 4], [4.8, 7], fill(color.mid)),
    }),
    box(
      [x, -0.5, 16],
      [span + 0.5, 19, 1],
      { ...bright, top: color.roof },
      { top: grid([3, 4], [wing, 2], [5, 4.5], [6.5, 6], edged(color.shade, color.mid)) },
    ),
  ];
  return [
    shadow([0, 0], [span * 2 + 16, 18, 18]),
    classrooms(0),
    box([span, 0], [16, 22, 21], bright, { left: [doubleDoor(3.5, 21, 9, 9, doors), placed(8, 5, 0.7, clock())] }),
    gable([span - 1, 0, 21], [18, 23, 6], bright),
    classrooms(span + 16),
  ];
}
