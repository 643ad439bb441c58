import type { Figure, Matrix, Pair, Shape } from "./figure";
import { color } from "./paint";
import { hull, numbers } from "./path-data";

/** Share of the frame left clear on each side. */
const margin = 0.025;
/** In pixels of the full-size picture: still visible in a card, still fine in a hero. */
const hairlinePixels = 1.4;

interface Context {
  /** The hairline in the current group's units. */
  hairline: number;
  isTurned: boolean;
}

/** A scene repeats most of its shapes, so `hulls` keeps each one's. */
function extent(figure: Figure, hulls = new Map<string, Pair[]>(), points: Pair[] = []): Pair[] {
  if (Array.isArray(figure)) for (const part of figure) extent(part, hulls, points);
  else if ("d" in figure) {
    const own = hulls.get(figure.d) ?? hull(figure.d);
    hulls.set(figure.d, own);
    points.push(...own);
  } else {
    const [a, b, c, d, e, f] = figure.matrix;
    for (const [x, y] of extent(figure.content, hulls)) points.push([a * x + c * y + e, b * x + d * y + f]);
  }
  return points;
}

function shapeMarkup({ d, paint }: Shape, { hairline, isTurned }: Context): string {
  const fill = (isTurned && paint.turnedFill) || paint.fill;
  const width = paint.width ?? hairline * (paint.weight ?? 1);
  const attributes = [
    fill !== "none" && `fill="${fill}"`,
    paint.stroke !== color.sky && `stroke="${paint.stroke}"`,
    width !== hairline && `stroke-width="${numbers([width], 2)}"`,
    paint.dashed && `stroke-dasharray="${numbers([width * 2.8])}"`,
    paint.opacity && `opacity="${numbers([paint.opacity], 2)}"`,
  ];
  return `<path ${[...attributes.filter(Boolean), `d="${d}"`].join(" ")}/>`;
}

function groupMarkup(matrix: Matrix, content: Figure, { hairline, isTurned }: Context): string {
  const [a, b, c, d] = matrix;
  const determinant = a * d - b * c;
  const inner = { hairline: hairline / Math.sqrt(Math.abs(determinant)), isTurned: isTurned !== determinant < 0 };
  const body = markup(content, inner);
  const width = inner.hairline === hairline ? "" : ` stroke-width="${numbers([inner.hairline], 2)}"`;
  return `<g${width} transform="matrix(${numbers(matrix, 2)})">${body}</g>`;
}

function markup(figure: Figure, context: Context): string {
  if (Array.isArray(figure)) return figure.map((part) => markup(part, context)).join("");
  return "d" in figure ? shapeMarkup(figure, context) : groupMarkup(figure.matrix, figure.content, context);
}

function span(values: number[]): { middle: number; length: number } {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return { middle: (low + high) / 2, length: (high - low) / (1 - 2 * margin) };
}

/** A standalone document with the figure centered and as large as the frame allows. */
export function toSvg(figure: Figure, { width, height }: { width: number; height: number }): string {
  const points = extent(figure);
  const [across, down] = [span(points.map(([x]) => x)), span(points.map(([, y]) => y))];
  // Rounded up to a two-hundredth, which keeps both sides of the view box whole numbers.
  const zoom = Math.ceil(Math.max(across.length / width, down.length / height) * 200) / 200;
  const viewBox = [across.middle - (width * zoom) / 2, down.middle - (height * zoom) / 2, width * zoom, height * zoom];
  const hairline = hairlinePixels * zoom;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox.map(Math.round).join(" ")}" ` +
    `fill="none" stroke="${color.sky}" stroke-width="${numbers([hairline], 2)}" stroke-linecap="round" stroke-linejoin="round">` +
    `${markup(figure, { hairline, isTurned: false })}</svg>`
  );
}
