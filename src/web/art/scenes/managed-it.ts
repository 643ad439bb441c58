import { at, onLeft, type Scene, times } from "../kit/figure";
import { path, placed } from "../kit/flat";
import { band, blue, color, dashed } from "../kit/paint";
import { box, post, shadow } from "../kit/solids";
import { laptop, monitor, networkSwitch, printer } from "../props/devices";
import { cloud } from "../props/emblems";
import { chair, desk, mug } from "../props/furniture";
import { cable, slab } from "../props/ground";
import { person } from "../props/people";
import { rack } from "../props/rack";
import { lineChart, tickBadge } from "../props/symbols";

export const managedIt: Scene = {
  alt: "A technician at a laptop watches over a row of server racks and the cloud they sync with, joined by an amber cable.",
  draw: () => [
    slab(100, 84),
    shadow([6, 6], [62, 14, 35]),
    times(4, (i) =>
      cable([
        [13 + i * 16, 28],
        [13 + i * 16, 22],
      ]),
    ),
    cable([
      [14, 60],
      [14, 28],
      [86, 28],
      [86, 21],
    ]),
    cable([
      [86, 28],
      [96, 28],
      [96, 64],
      [88, 64],
    ]),
    times(4, (i) => at([6 + i * 16, 6], rack())),
    times(3, (i) => at([76, 8, i * 5], networkSwitch())),
    times(3, (i) => post([80 + i * 5, 13, 15], 31, dashed(color.teal, 2))),
    onLeft(
      [86, 14, 54],
      placed(0, 0, 3.2, cloud(), path("M-1.2 1.8v-3l-1 1m1-1 1 1M1.4-.8v2.8l-1-1m1 1 1-1", band(color.roof, 0.45))),
    ),
    at([28, 42], person({ away: true, pose: "reaching", shirt: color.teal })),
    box([6, 60], [16, 14, 8], blue),
    at([7, 61, 8], printer()),
    at(
      [50, 56],
      desk(
        40,
        16,
        at([10, 4], monitor(lineChart(color.teal))),
        at([21, 3], laptop(tickBadge(color.amber))),
        at([4, 12], mug()),
      ),
    ),
    at([70, 78], chair(true, { shirt: color.white })),
  ],
};
