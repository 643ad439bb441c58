import { type Figure, onLeft } from "../kit/figure";
import { circle, path, rect } from "../kit/flat";
import { color, edged, fill, stroke } from "../kit/paint";
import { disc, post } from "../kit/solids";

/** Ground markings for half a basketball court, 28 by 30, with the basket at its far end. */
export function court(x: number, y: number): Figure {
  return [
    rect(x, y, 28, 30, edged(color.roof)),
    path(`M${x + 3} ${y}v8a1 1 0 0 0 22 0v-8m-15 0v11h8v-11`, stroke()),
    circle(x + 14, y + 11, 4, stroke()),
  ];
}

export function hoop(): Figure {
  return [
    post([0, 0], 13, stroke(color.white, 2)),
    onLeft([-3.5, 0, 17], rect(0, 0, 7, 5, fill(color.white)), rect(2.2, 2, 2.6, 2, stroke(color.roof))),
    disc([0, 1.6, 12.6], 1.4, stroke(color.amber, 1.6)),
  ];
}
