import { type Figure, onLeft, upright } from "../kit/figure";
import { grid, path, rect, rounded } from "../kit/flat";
import { band, bright, color, dashed, edged, fill, stroke } from "../kit/paint";
import { box, post } from "../kit/solids";

/** Ground markings for a road that runs along x. */
export function road(y: number, length: number, width: number): Figure {
  return [
    rect(0, y, length, width, edged(color.ink, color.mid)),
    path(`M2 ${y + width / 2}h${length - 4}`, dashed(color.mid, 2)),
  ];
}

export function crosswalk(x: number, y: number, stripes: number): Figure {
  return grid([x, y], [1, stripes], [7, 1.2], [0, 2.4], fill(color.sky, 0.7));
}

export function lawn(x: number, y: number, width: number, depth: number): Figure {
  return rounded(x, y, width, depth, 2, edged(color.lawn, color.leaf));
}

export function paving(x: number, y: number, width: number, depth: number): Figure {
  return rect(x, y, width, depth, edged(color.wall, color.mid));
}

export function flagpole(height: number): Figure {
  const ripple = "q2-1.4 4 0t4 0";
  return [
    onLeft(
      [0, 0, height],
      path(`M0 .4${ripple}v4.6q-2 1.4-4 0t-4 0z`, fill(color.white)),
      path(`M0 1.4${ripple}m-8 1.3${ripple}m-8 1.3${ripple}`, band(color.mid, 0.5)),
      path("M0 .4q2-1.4 4 0v2.6q-2-1.4-4 0z", edged(color.roof, color.white)),
    ),
    post([0, 0], height, stroke(color.white, 1.4)),
  ];
}

export function streetLamp(): Figure {
  return upright(
    [0, 0],
    path("M0 0v-15m-1 15h2", band(color.sky, 0.6)),
    path("M-1-15l-.6-2.6 1.6-1 1.6 1-.6 2.6z", fill(color.white)),
  );
}

export function bench(): Figure {
  return [
    box([1, 0], [1, 3, 2]),
    box([8, 0], [1, 3, 2]),
    box([0, 0, 2], [10, 3.5, 0.5], bright),
    box([0, 0, 3], [10, 0.5, 2], bright),
  ];
}
