import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Font } from "satori";

// Satori falls back from one family to the next, so each alphabet is given a name of its own.
export const fonts: Font[] = ["latin", "latin-ext"].map((name) => {
  const file = `@fontsource/public-sans/files/public-sans-${name}-700-normal.woff`;
  return { name, weight: 700, data: readFileSync(createRequire(import.meta.url).resolve(file)) };
});
