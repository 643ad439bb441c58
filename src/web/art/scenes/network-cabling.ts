import { at, type Figure, type Scene, scaled, times, upright } from "../kit/figure";
import { grid, path, placed, rect, rotated } from "../kit/flat";
import { band, blue, bright, color, edged, fill, pale, stroke } from "../kit/paint";
import { box, cylinder, disc, line, post, shadow } from "../kit/solids";
import { cable, room } from "../props/ground";
import { person } from "../props/people";
import { waves } from "../props/symbols";

const [width, depth, trayHeight] = [78, 70, 44];

function wallDrop(x: number): Figure {
  return [
    path(`M${x} 4v30`, stroke(color.amber, 2.2)),
    rect(x - 3, 33, 6, 7, fill(color.white)),
    grid([x - 2, 35.4], [2, 1], [1.6, 2], [2.4, 0], fill(color.ink)),
  ];
}

function patchRack(cordColor: string): Figure {
  const cords = "c0 7 6.3 7 6.3 0m-4.2 0c0 9 8.4 9 8.4 5m-2.1-5c0 5 4.2 5 4.2 0m-12.6 10";
  return [
    box([0, 0], [20, 12, 35], blue, {
      left: [
        rect(1, 1, 18, 33, fill(color.ink)),
        grid([2, 2.5], [1, 6], [16, 3.6], [0, 5], fill(color.glass)),
        grid([3, 3.6], [7, 6], [1.3, 1.4], [2.1, 5], fill(color.ink)),
        path(`M3.7 4.4${cords.repeat(3)}`, stroke(cordColor, 2.2)),
      ],
    }),
    times(4, (i) => post([5 + i * 3, 4, 35], trayHeight - 35, stroke(cordColor, 2.4))),
  ];
}

function tray(): Figure {
  const run = (inset: number, paint: string): Figure =>
    line(
      [
        [inset, depth, 45],
        [inset, inset, 45],
        [width, inset, 45],
      ],
      stroke(paint, 2.6),
    );
  return [
    box([0, 0, 43], [width, 8, 1.5], bright, { top: grid([1, 1], [19, 1], [3, 6], [4, 0], fill(color.shade)) }),
    box([0, 8, 43], [8, depth - 8, 1.5], bright, { top: grid([1, 1], [1, 15], [6, 3], [0, 4], fill(color.shade)) }),
    run(2.4, color.amber),
    run(4.2, color.white),
    run(6, color.amber),
  ];
}

function accessPoint(): Figure {
  return [
    cylinder([0, 0, 32], 4.6, 2.4, pale, 6.4),
    post([0, 0, 34.4], 8.6, band(color.glass, 9)),
    upright([0, 0, 24], rotated(180, placed(0, 0, 1.4, waves(color.teal)))),
  ];
}

function reel(): Figure {
  return [
    cylinder([0, 0], 8, 1, bright),
    cylinder([0, 0, 1], 6, 10, { ...bright, left: color.amber }),
    times(4, (i) => at([0, 0, 2.5 + i * 1.6], path("M-59 0a7 4 0 0 0 118 0", stroke(color.ink, 1, 0.5)))),
    cylinder([0, 0, 11], 8, 1, bright),
    disc([0, 0, 12], 1.8, edged(color.ink)),
  ];
}

export const networkCabling: Scene = {
  alt: "Amber cables run from two patch racks along an overhead tray to wall jacks and a ceiling wireless access point, beside an installer and a cable reel.",
  draw: () => [
    room([width, depth, 48], { left: [wallDrop(8), wallDrop(18), wallDrop(60)], right: wallDrop(72) }),
    shadow([18, 2], [41, 12, 35]),
    at([18, 2], patchRack(color.teal)),
    at([39, 2], patchRack(color.amber)),
    at([7, 40], accessPoint()),
    tray(),
    cable([
      [64, 54],
      [70, 54],
      [70, 24],
      [52, 24],
      [52, 16],
    ]),
    at([30, 42], person({ away: true, pose: "reaching", shirt: color.white })),
    box([18, 58], [14, 7, 6], bright, { left: [path("M0 2h14", stroke()), rect(5.5, 1, 3, 2, fill(color.white))] }),
    line(
      [
        [22, 61.5, 6],
        [22, 61.5, 8],
        [28, 61.5, 8],
        [28, 61.5, 6],
      ],
      band(color.white, 6),
    ),
    at([60, 56], scaled(1.1, reel())),
  ],
};
