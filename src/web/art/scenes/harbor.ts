import { at, type Figure, onLeft, type Scene, scaled, times, upright } from "../kit/figure";
import { grid, path, rect } from "../kit/flat";
import { amber, band, blue, bright, color, edged, fill, type Material, pale, stroke } from "../kit/paint";
import { box, cylinder, disc, dome, gable, prism } from "../kit/solids";
import { palm } from "../props/plants";

const water: Material = { top: color.water, left: color.wall, right: color.shade, edge: color.teal };

function sea(): Figure {
  const ripples = [
    [6, 10],
    [14, 26],
    [56, 52],
    [40, 28],
    [100, 50],
  ]
    .map(([x, y]) => `M${x} ${y}h9m-6 2.5h9`)
    .join("");
  return box([0, 0, -5], [120, 100, 5], water, {
    top: [rect(0, 66, 120, 34, fill(color.wall)), path(ripples, stroke(color.teal, 1.2, 0.6))],
  });
}

function swell(x: number, y: number, crests: number): Figure {
  const outline = `M0 0${"q6 0 8-4.4q3-2 4.4.6q-3 0-1.4 2.8q1 1 3 1".repeat(crests)}`;
  return onLeft([x, y], path(`${outline}z`, fill(color.glass)), path(outline, stroke(color.white, 1.5)));
}

function boulder(x: number, y: number, size: number): Figure {
  return at(
    [x, y],
    scaled(
      size,
      upright(
        [0, 0],
        path("M-5 0l1-4 4-2 4.4 2 .6 4-4 2.4z", edged(color.roof)),
        path("M-4-4l4-2 4.4 2-4 2.2z", edged(color.glass)),
        path("M.4-1.8l.6 4.2", stroke()),
      ),
    ),
  );
}

function seaWall(): Figure {
  const joints = `M0 3h94m-94 3h94M4 0${"v3m4 0v3m4-6".repeat(11)}`;
  return box([26, 60], [94, 9, 9], bright, {
    left: path(joints, stroke(color.sky, 1, 0.7)),
    top: grid([8, 0], [11, 1], [0.3, 9], [8, 0], fill(color.sky)),
  });
}

function lighthouse(): Figure {
  return [
    cylinder([0, 0], 11, 10, bright),
    times(4, (i) =>
      cylinder([0, 0, 10 + i * 9], 7 - i * 0.7, 9, i % 2 ? bright : { ...pale, left: color.white }, 6.3 - i * 0.7),
    ),
    upright([0, 0, 10], path("M-1.6 4.8v-4.4q1.6-2.4 3.2 0v4.4zM-.8-15.6v-3h1.6v3z", fill(color.ink))),
    cylinder([0, 0, 46], 6.4, 1.4, pale),
    upright(
      [0, 0, 51],
      path("M0 0l46-10v17zl-36-8v14z", fill(color.amber, 0.25)),
      path("M0 0l38-5v7.6zl-29-4v6.4z", fill(color.amber, 0.7)),
    ),
    cylinder([0, 0, 47.5], 3.4, 7, amber),
    disc([0, 0, 50], 6.2, stroke(color.white)),
    dome([0, 0, 55], 4, edged(color.roof)),
    upright([0, 0, 60], path("M0 0v-3", stroke(color.white, 1.6))),
  ];
}

function sailboat(): Figure {
  return [
    prism(
      [0, 0],
      [
        [1, 0],
        [0, 3],
        [18, 3],
        [14, 0],
      ],
      5,
      pale,
    ),
    onLeft(
      [9, 2.5, 3],
      path("M-.8-2h-8l8-16z", fill(color.white)),
      path("M.8-2h7.4l-7.4-13z", fill(color.sky)),
      path("M0 0v-19", band(color.white, 0.5)),
    ),
  ];
}

function cottage(height: number): Figure {
  return [
    box([0, 0], [14, 12, height], blue, {
      left: grid([2, 2], [3, Math.floor(height / 6)], [2.4, 3.4], [3.8, 5.6], fill(color.glass)),
      right: grid([2.5, 2], [2, 1], [2.6, 3.4], [4.4, 0], fill(color.mid)),
    }),
    gable([-1, 0, height], [16, 13, 6], bright),
  ];
}

export const harbor: Scene = {
  alt: "Waves break on a stone sea wall with an amber-lit lighthouse, while sailboats lie in the calm harbor behind it.",
  draw: () => [
    sea(),
    box([34, 0], [86, 20, 3]),
    at([39, 10, 3], scaled(0.9, palm())),
    [13, 8, 13].map((height, i) => at([48 + i * 19, 3, 3], cottage(height))),
    at([114, 9, 3], palm()),
    box([76, 20, 1.5], [5, 22, 1], bright, { top: grid([0, 2], [1, 10], [5, 0.3], [0, 2], fill(color.roof)) }),
    at([44, 38], sailboat()),
    at([92, 36], sailboat()),
    at([17, 64], lighthouse()),
    seaWall(),
    [
      [6, 75],
      [14, 79],
      [23, 78],
    ].map(([x = 0, y = 0]) => boulder(x, y, 0.9)),
    times(11, (i) => boulder(33 + i * 8, 73 + (i % 2), i % 3 ? 0.9 : 1.15)),
    swell(8, 89, 3),
    swell(66, 88, 3),
    swell(2, 99, 8),
  ],
};
