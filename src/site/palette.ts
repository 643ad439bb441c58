import { clampChroma, formatHex, type Oklch, oklch, wcagContrast, wcagLuminance } from "culori";

// The design in its own blue and amber. A brand's palette is this one, turned to the brand's hues.
const blues = {
  ink: "#0a1c33",
  deep: "#10294a",
  glow: "#17407a",
  slate: "#47586f",
  edge: "#75849a",
  rule: "#d9dee5",
  mist: "#c5d4e8",
  sky: "#8cc8ff",
};
const drawnBlues = {
  ink: blues.ink,
  sky: blues.sky,
  ground: "#11315e",
  shade: "#102f5a",
  wall: "#19437c",
  roof: "#2a5c9f",
  mid: "#3873b8",
  glass: "#5fa3ea",
  white: "#dcecff",
  lawn: "#14506a",
  water: "#17698a",
};
const drawnAmbers = { amber: "#ffb224", amberTop: "#ffd27a", amberSide: "#d98a0b", amberEdge: "#ffe3a8" };
const blue = "#0b57c2";
const { amber } = drawnAmbers;
const litAmber = "#ffc457";
const unbranded = { white: "#ffffff", paper: "#f7f6f2", danger: "#b42318", success: "#0b6b4f" };

/** What the drawings are made in, before `repaint`. Plants stay green under any brand. */
export const drawingColors = { ...drawnBlues, ...drawnAmbers, teal: "#6fd6c0", leaf: "#2f9c96" };

type ColorName =
  keyof typeof blues | keyof typeof unbranded | "link" | "signal" | "button" | "buttonHover" | "onButton";
export type Palette = Record<ColorName, string> & { drawing: Record<keyof typeof drawingColors, string> };

interface BrandColors {
  mainColor: string;
  accentColor: string;
}

// Bounds of luminance, the one measure that contrast depends on.
const linkRange = [0.05, 0.125] as const;
/** Ink is written on signal, and signal on ink and deep. The upper bound keeps it from vanishing on white. */
const signalRange = [0.29, 0.72] as const;
/** A button that is too dark for ink lettering gets white, and must still stand out from the dark header. */
const darkButtonRange = [0.13, 0.175] as const;

const read = (hex: string): Oklch => oklch(hex) as Oklch;
const written = (color: Oklch): string => formatHex(clampChroma(color, "oklch"));

function atLuminance(color: Oklch, luminance: number): string {
  let [low, high] = [0, 1];
  for (let step = 0; step < 12; step++) {
    const l = (low + high) / 2;
    if (wcagLuminance(written({ ...color, l })) < luminance) low = l;
    else high = l;
  }
  return written({ ...color, l: high });
}

/** The color itself, or the nearest lighter or darker one that is within the bounds. */
function heldTo(hex: string, [least, most]: readonly [number, number]): string {
  const luminance = wcagLuminance(hex);
  const held = Math.min(most, Math.max(least, luminance));
  return held === luminance ? formatHex(read(hex)) : atLuminance(read(hex), held);
}

/** Gives a shade of `from` the hue and saturation of `to`. It keeps its luminance, times `gain`, and so its contrasts. */
function turned(shade: string, from: string, to: string, gain = 1): string {
  if (from === to) return shade;
  const [color, before, after] = [shade, from, to].map(read) as [Oklch, Oklch, Oklch];
  const saturation = Math.min(1.1, after.c / after.l / (before.c / before.l));
  // Half of a shade's lean is kept: all of it would turn a red's highlights purple.
  const h = (after.h ?? 0) + ((color.h ?? 0) - (before.h ?? 0)) / 2;
  return atLuminance({ ...color, c: color.c * saturation, h }, wcagLuminance(shade) * gain);
}

function each<Name extends string>(
  shades: Record<Name, string>,
  change: (hex: string) => string,
): Record<Name, string> {
  return Object.fromEntries(Object.entries<string>(shades).map(([name, hex]) => [name, change(hex)])) as typeof shades;
}

/** Every color of the site, from any two, such that all text meets WCAG AA on the grounds it is used on. */
export function paletteOf({ mainColor, accentColor }: BrandColors): Palette {
  const link = heldTo(mainColor, linkRange);
  const signal = heldTo(accentColor, signalRange);
  const likeMain = (shade: string): string => turned(shade, blue, link);
  const likeAccent = (shade: string): string =>
    turned(shade, amber, signal, wcagLuminance(signal) / wcagLuminance(amber));
  const shades = each(blues, likeMain);

  const darkButton = heldTo(accentColor, darkButtonRange);
  const buttons =
    wcagContrast(accentColor, shades.ink) >= 4.5
      ? { button: signal, buttonHover: likeAccent(litAmber), onButton: shades.ink }
      : {
          button: darkButton,
          buttonHover: atLuminance(read(darkButton), wcagLuminance(darkButton) * 0.75),
          onButton: unbranded.white,
        };
  const drawing = { ...drawingColors, ...each(drawnBlues, likeMain), ...each(drawnAmbers, likeAccent), amber: signal };
  return { ...unbranded, ...shades, ...buttons, link, signal, drawing };
}

/** An SVG that was drawn in `drawingColors`, in a brand's. */
export function repaint(svg: string, { drawing }: Palette): string {
  const paints = new Map(
    Object.entries(drawingColors).map(([name, hex]) => [hex, drawing[name as keyof typeof drawing]]),
  );
  return svg.replace(/(?<=")#[0-9a-f]{6}(?=")/g, (hex) => paints.get(hex) ?? hex);
}

/** The variables that src/web/styles/tokens.css reads. */
export function paletteCss({ drawing: _drawing, ...colors }: Palette): string {
  return `:root{${Object.entries(colors)
    .map(([name, hex]) => `--${name}:${hex}`)
    .join(";")}}`;
}

/** Ends the address of a drawing, which browsers keep for good. */
export function colorsParameter({ mainColor, accentColor }: BrandColors): string {
  return `colors=${mainColor.slice(1)}-${accentColor.slice(1)}`.toLowerCase();
}

export function colorsIn(search: string): BrandColors | undefined {
  const [, main, accent] = /[?&]colors=([0-9a-f]{6})-([0-9a-f]{6})$/.exec(search) ?? [];
  return main ? { mainColor: `#${main}`, accentColor: `#${accent}` } : undefined;
}
