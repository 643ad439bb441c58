import { type Figure, onFloor, onLeft, onRight, type Pair, type Point, project, type Shape } from "./figure";
import { path } from "./flat";
import { blue, color, edged, fill, type Material, type Paint, stroke } from "./paint";
import { numbers, polyline } from "./path-data";

export type Size = readonly [width: number, depth: number, height: number];

/** Flat drawings for the sides of a box, each measured from that side's top left corner. */
interface Sides {
  left?: Figure;
  right?: Figure;
  top?: Figure;
}

export function line(points: readonly Point[], paint: Paint = stroke()): Shape {
  return path(polyline(points.map(project)), paint);
}

/** A line that rises straight up from `foot`. */
export function post([x, y, z = 0]: Point, height: number, paint: Paint): Shape {
  return line(
    [
      [x, y, z],
      [x, y, z + height],
    ],
    paint,
  );
}

export function face(points: readonly Point[], paint: Paint): Shape {
  return path(`${line(points).d}z`, paint);
}

export function box([x, y, z = 0]: Point, [width, depth, height]: Size, material = blue, sides: Sides = {}): Figure {
  const { top, left, right, edge } = material;
  // All three faces start at the nearest corner, which lets the compressor share that text.
  const corner = `M${numbers(project([x + width, y + depth, z + height]))}`;
  const [alongX, alongY, down] = [project([-width, 0]), project([0, -depth]), Math.round(height * 8)];
  const back = (step: readonly number[]): string => numbers(step.map((value) => -value));
  return [
    path(`${corner}l${numbers(alongX)}v${down}l${back(alongX)}z`, { ...edged(left, edge), turnedFill: right }),
    path(`${corner}l${numbers(alongY)}v${down}l${back(alongY)}z`, { ...edged(right, edge), turnedFill: left }),
    path(`${corner}l${numbers(alongX)}l${numbers(alongY)}l${back(alongX)}z`, edged(top, edge)),
    sides.left ? onLeft([x, y + depth, z + height], sides.left) : [],
    sides.right ? onRight([x + width, y + depth, z + height], sides.right) : [],
    sides.top ? onFloor([x, y, z + height], sides.top) : [],
  ];
}

function halfEllipse(radius: number, direction: 1 | -1, sweep: 0 | 1): string {
  return `a${numbers([7, 4, 0, 0, sweep, direction * 2 * Math.round(radius * 9.9), 0])}`;
}

function leftOf(center: Point, radius: number): string {
  const [x, y] = project(center);
  return `M${numbers([x - Math.round(radius * 9.9), y])}`;
}

/** A level circle. */
export function disc(center: Point, radius: number, paint: Paint): Shape {
  return path(`${leftOf(center, radius)}${halfEllipse(radius, 1, 0)}${halfEllipse(radius, -1, 0)}z`, paint);
}

/** An upright cylinder, which tapers when `topRadius` differs. */
export function cylinder(
  [x, y, z = 0]: Point,
  radius: number,
  height: number,
  material = blue,
  topRadius = radius,
): Figure {
  const top: Point = [x, y, z + height];
  const [flare, down] = [Math.round(radius * 9.9) - Math.round(topRadius * 9.9), Math.round(height * 8)];
  const side = `l${numbers([-flare, down])}${halfEllipse(radius, 1, 0)}l${numbers([-flare, -down])}z`;
  return [
    path(leftOf(top, topRadius) + side, edged(material.left, material.edge)),
    disc(top, topRadius, edged(material.top, material.edge)),
  ];
}

export function dome(center: Point, radius: number, paint: Paint): Shape {
  const arch = `a${numbers([9, 10, 0, 0, 0, -2 * Math.round(radius * 9.9), 0])}`;
  return path(`${leftOf(center, radius)}${halfEllipse(radius, 1, 0)}${arch}z`, paint);
}

/** A pitched roof whose gable end faces the lower left. */
export function gable([x, y, z = 0]: Point, [width, depth, height]: Size, material: Material = blue): Figure {
  const [front, right] = [y + depth, x + width];
  const ridgeBack: Point = [x + width / 2, y, z + height];
  const ridgeFront: Point = [x + width / 2, front, z + height];
  const slope = (eave: number, paint: string): Shape =>
    face([ridgeFront, ridgeBack, [eave, y, z], [eave, front, z]], edged(paint, material.edge));
  return [
    slope(x, color.mid),
    slope(right, color.roof),
    face([ridgeFront, [x, front, z], [right, front, z]], edged(material.left, material.edge)),
  ];
}

/** A side profile of (x, z) pairs, listed clockwise, pulled through `depth` along y. */
export function prism([x, y, z = 0]: Point, profile: readonly Pair[], depth: number, material = blue): Figure {
  const corner = ([along, up]: Pair, back: number): Point => [x + along, y + depth - back, z + up];
  const sides = profile
    .map((from, index) => {
      const to = profile[(index + 1) % profile.length] ?? from;
      return {
        from,
        to,
        facesUp: to[0] - from[0],
        facesRight: from[1] - to[1],
        nearness: from[0] + from[1] + to[0] + to[1],
      };
    })
    .filter(({ facesUp, facesRight }) => facesUp + facesRight > 0)
    .sort((a, b) => a.nearness - b.nearness)
    .map(({ from, to, facesUp, facesRight }) =>
      face(
        [corner(from, 0), corner(to, 0), corner(to, depth), corner(from, depth)],
        edged(facesUp > facesRight ? material.top : material.right, material.edge),
      ),
    );
  return [
    sides,
    face(
      profile.map((pair) => corner(pair, 0)),
      edged(material.left, material.edge),
    ),
  ];
}

/** The shadow that a box of this size throws toward the lower right. */
export function shadow([x, y, z = 0]: Point, [width, depth, height]: Size): Figure {
  const reach = x + width + height * 0.3;
  return face(
    [
      [x, y, z],
      [reach, y, z],
      [reach, y + depth, z],
      [x, y + depth, z],
    ],
    fill(color.ink, 0.4),
  );
}

/** A curve through the air that rises `lift` above the straight line. */
export function leap(from: Point, to: Point, lift: number, paint: Paint): Shape {
  const [[x, y], [endX, endY]] = [project(from), project(to)];
  const [across, down] = [endX - x, endY - y];
  return path(`M${numbers([x, y])}q${numbers([across / 2, down / 2 - lift * 16, across, down], 0)}`, paint);
}
