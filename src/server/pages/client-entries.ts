/** The sources that the browser build starts from. */
export const clientEntries = {
  styles: "src/web/styles/site.css",
  islandScript: "src/web/islands/load-island.ts",
} as const;

export const adminEntry = "src/web/islands/admin.island.tsx";

/** Built each into one small file, whose text goes into the page. */
export const inlineEntries = {
  site: "src/web/scripts/site.ts",
  boot: "src/web/islands/boot.ts",
  embeds: "src/web/scripts/embeds.ts",
  headStart: "src/web/admin/data/head-start.ts",
  thanks: "src/web/scripts/quote-thanks.ts",
} as const;

export const fontSource = "src/web/styles/font/public-sans-trimmed.woff2";
