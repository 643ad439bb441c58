import type { Figure } from "../kit/figure";
import { extruded, path, placed } from "../kit/flat";
import { band, color, type Material, pale, stroke } from "../kit/paint";
import { cloudOutline, keyhole, shieldOutline } from "./symbols";

// Symbols with thickness, about 10 units across, to hang with `onLeft`.

export function shield(material: Material, mark: Figure): Figure {
  return [
    extruded(shieldOutline, 0.8, material),
    placed(0, 0, 0.8, path(shieldOutline, stroke(material.edge))),
    placed(0, 0, 0.65, mark),
  ];
}

export function cloud(): Figure {
  return extruded(cloudOutline, 1.2, { ...pale, left: pale.top });
}

export function padlock(material: Material): Figure {
  const shackle = "M-1.8-2v-2.6c0-3.8 5.2-3.8 5.2 0v2.6";
  return [
    extruded("M-3.2-1.4h6.4q1 0 1 1v4.8q0 1-1 1h-6.4q-1 0-1-1v-4.8q0-1 1-1z", 1.6, material),
    path(shackle, band(color.mid, 1.5)),
    path(shackle, band(color.white, 1)),
    placed(0, 1.8, 0.6, keyhole(color.ink)),
  ];
}
