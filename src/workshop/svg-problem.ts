// The library that draws an SVG passes over some things that browsers show, and would give a wrong picture in silence.

const undrawn: [what: string, isIn: (svg: string) => boolean][] = [
  ["takes colors or sizes from CSS variables", (svg) => /\bvar\(\s*--/i.test(svg)],
  [
    "has labels written in HTML",
    // Illustrator adds an empty one to its files.
    (svg) =>
      Array.from(svg.matchAll(/<foreignObject\b[^>]*(?<!\/)(>.*?<)\/foreignObject>/gs)).some(([, inside = ""]) =>
        />\s*[^<\s]|<img\b/.test(inside),
      ),
  ],
  [
    "links to a picture in another file",
    (svg) => /<(image|feImage|use)\b[^<>]*[\s:]href\s*=\s*["'](?!\s*(data:|#|["']))/.test(svg),
  ],
  ["has text in a font of its own", (svg) => /@font-face|@import/.test(svg) && /<text\b/.test(svg)],
];

/** Why an SVG would not look as it does in a browser, with what to do. */
export function svgProblem(source: string): string | undefined {
  const svg = source.replace(/<!--.*?-->/gs, "");
  const [what] = undrawn.find(([, isIn]) => isIn(svg)) ?? [];
  return what && `This SVG ${what}, so it would not look right here. Export it as PNG and upload that.`;
}
