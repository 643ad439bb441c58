import { at, type Figure, onLeft, times } from "../kit/figure";
import { extruded, grid, path } from "../kit/flat";
import { band, blue, bright, color, edged, pale, stroke } from "../kit/paint";
import { box, cylinder, disc, line, shadow } from "../kit/solids";
import { type Look, sitter } from "./people";

const deskHeight = 12;

/** Whatever is passed as `items` is measured from the far corner of the desktop. */
export function desk(width: number, depth: number, ...items: Figure[]): Figure {
  return [
    shadow([0, 0], [width, depth, deskHeight]),
    box([1, 1], [1, depth - 2, 11]),
    box([width - 9, 1], [8, depth - 2, 11], blue, {
      left: [grid([1, 1.5], [1, 2], [6, 4], [0, 4.6], stroke(color.mid)), path("M3 3.4h2m-2 4.6h2", stroke())],
    }),
    box([0, 0, 11], [width, depth, 1], { ...bright, top: color.mid }),
    at([0, 0, deskHeight], items),
  ];
}

/** A swivel chair centered on the origin. It faces the lower left, or the upper right when `away`. */
export function chair(away: boolean, occupant?: Look): Figure {
  const back = onLeft(
    [0, away ? 4.5 : -3.5, 17],
    extruded("M-2 0h4q2 0 2 2v6h-8v-6q0-2 2-2z", 1, { ...blue, left: blue.top }),
  );
  const seated = occupant ? sitter({ away, ...occupant }) : [];
  return [
    line(
      [
        [-4, 0],
        [4, 0],
        [0, 0],
        [0, -4],
        [0, 4],
        [0, 0],
        [0, 0, 7],
      ],
      band(color.glass, 6),
    ),
    box([-4, -4, 7], [8, 8, 1.5]),
    away ? [seated, back] : [back, seated],
  ];
}

/** Fixed seats in a row along x, facing the upper right. Each entry is a sitter's shirt, or null for an empty seat. */
export function seatRow(shirts: (string | null)[]): Figure {
  return shirts.map((shirt, index) =>
    at(
      [index * 11, 0],
      box([-4, -4], [9, 8, 8]),
      shirt ? sitter({ away: true, shirt, pose: "folded" }) : [],
      box([-4, 3, 3], [9, 1.5, 12], bright),
    ),
  );
}

export function mug(): Figure {
  return [cylinder([0, 0], 1.3, 2.6, pale), disc([0, 0, 2.6], 0.9, edged(color.ink, pale.edge))];
}

export function paperStack(sheets: number, topSheet: Figure): Figure {
  return times(sheets, (i) => box([i % 2, 0, i * 1.5], [12, 16, 1], pale, i === sheets - 1 ? { top: topSheet } : {}));
}
