import { type Figure, onLeft, times } from "../kit/figure";
import { circle, extruded, grid, path, placed, rect, rounded, writing } from "../kit/flat";
import { band, blue, bright, color, dark, edged, fill, type Material, pale, stroke } from "../kit/paint";
import { box, cylinder, disc } from "../kit/solids";

/** A dark panel in a flat drawing. `picture` is centered on it. */
export function display(x: number, y: number, width: number, height: number, picture: Figure, scale = 1): Figure {
  return [rect(x, y, width, height, edged(color.ink)), placed(x + width / 2, y + height / 2, scale, picture)];
}

export function logLines(paint: string = color.glass): Figure {
  return writing(-5, -3, [7, 10, 5, 8], 2, band(paint, 0.7));
}

/** An open laptop, 16 by 11, facing the lower left. */
export function laptop(picture: Figure): Figure {
  return [
    box([0, 0], [16, 11, 0.75], pale, {
      top: [grid([1.5, 2], [7, 3], [1.4, 1], [1.9, 1.5], fill(color.roof)), rect(5.5, 7.2, 5, 2.6, fill(pale.left))],
    }),
    box([0, 0, 0.75], [16, 0.5, 11], pale, {
      left: [rect(0.7, 0.7, 14.6, 9.4, fill(color.ink)), placed(8, 5.4, 0.7, picture)],
    }),
  ];
}

/** A monitor 16 wide on its stand, centered on the origin. */
export function monitor(picture: Figure): Figure {
  return [
    disc([0, 0], 2.6, edged(color.glass)),
    box([-1, -1], [2, 1, 4], bright),
    box([-8, 0, 3], [16, 1, 10], dark, {
      left: [rect(0.6, 0.6, 14.8, 8.8, fill(color.ink)), placed(8, 5, 0.8, picture)],
    }),
  ];
}

export function keyboard(): Figure {
  return box([-5, 0], [10, 3.5, 0.5], pale, {
    top: [
      grid([0.6, 0.5], [10, 2], [0.7, 0.7], [0.9, 0.9], fill(color.mid)),
      rect(2.4, 2.3, 5.2, 0.7, fill(color.mid)),
    ],
  });
}

/** A phone or tablet standing on its edge. */
export function handheld(width: number, height: number, picture: Figure): Figure {
  return onLeft(
    [0, 0, height],
    extruded(rounded(0, 0, width, height, 1.4, stroke()).d, 1, pale),
    rounded(0.7, 0.7, width - 1.4, height - 1.4, 0.9, fill(color.ink)),
    path(`M${width / 2 - 1} 1.6h2`, stroke()),
    placed(width / 2, height / 2, 0.55, picture),
  );
}

export function networkSwitch(material: Material = blue): Figure {
  return box([0, 0], [18, 11, 4], material, {
    left: [
      grid([4.5, 1.2], [6, 1], [1.5, 1.6], [2.1, 0], edged(color.ink, color.glass)),
      circle(2, 2, 0.7, fill(color.teal)),
    ],
    top: grid([3, 3], [6, 1], [0.8, 5], [2.2, 0], fill(material.left)),
  });
}

export function printer(): Figure {
  return [
    box([0, 0], [14, 11, 8], bright, {
      left: rect(2, 3, 10, 3, fill(color.ink)),
      top: rect(10, 7, 3, 2.5, fill(color.ink)),
    }),
    box([3, 2, 8], [8, 0.3, 5], pale),
    box([3, 11, 2.5], [8, 5, 0.3], pale, { top: writing(1.5, 1.5, [5, 4], 1.6, stroke(color.mid)) }),
  ];
}

export function database(material: Material): Figure {
  return times(3, (i) => [
    cylinder([0, 0, i * 6], 8, 5, material),
    disc([6.6, 2.6, i * 6 + 1.5], 0.6, fill(color.ink)),
  ]);
}
