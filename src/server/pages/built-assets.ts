import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest, ManifestChunk } from "vite";
import type { PageAssets } from "~/web/for-server";
import { adminEntry, clientEntries, fontSource } from "./client-entries";
import { criticalCssOf } from "./critical-css";

export interface SiteFiles {
  /** The folder of files served as they are. */
  folder: string;
  assets: PageAssets;
}

export function readBuiltFiles(folder: string): SiteFiles {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  // Kept apart, since both builds hold the forms' modules under the same names.
  const forVisitors: Manifest = JSON.parse(read(".vite/manifest.json"));
  const forStaff: Manifest = JSON.parse(read(".vite/admin.json"));
  const manifestOf = (island: string): Manifest => (island === "admin" ? forStaff : forVisitors);

  function chunkOf(source: string, manifest = forVisitors): ManifestChunk {
    const chunk = manifest[source] ?? Object.entries(manifest).find(([key]) => key.includes(source))?.[1];
    if (!chunk) throw new Error(`The build lacks ${source}. Run "npm run build".`);
    return chunk;
  }

  // By name, since a chunk that others import from is not listed under its source.
  function chunksOf(island: string, ...others: string[]): Set<ManifestChunk> {
    const names = [`${island}.island`, ...others];
    return new Set(Object.values(manifestOf(island)).filter(({ name = "" }) => names.includes(name)));
  }

  /** An island's script and all that it may load, but for the other islands. Megabytes of it, so it is not kept. */
  function scriptText(island: string): string {
    const chunks = chunksOf(island);
    for (const { imports = [], dynamicImports = [], src } of chunks) {
      for (const key of src === clientEntries.islandScript ? imports : [...imports, ...dynamicImports])
        chunks.add(chunkOf(key, manifestOf(island)));
    }
    return [...chunks].map(({ file }) => read(file)).join(" ");
  }

  function filesOf(island: string, ...others: string[]): string[] {
    const chunks = chunksOf(island, ...others);
    for (const { imports = [] } of chunks) for (const key of imports) chunks.add(chunkOf(key, manifestOf(island)));
    return [...chunks].map(({ file }) => `/${file}`);
  }

  const criticalCss = criticalCssOf(read(chunkOf(clientEntries.styles).file));
  const [site, boot] = [read(".inline/site.js").trim(), read(".inline/boot.js").trim()];

  return {
    folder,
    assets: {
      styles: {
        inlineFor: (markup, island) => criticalCss(markup, island && scriptText(island)),
      },
      font: `/${chunkOf(fontSource).file}`,
      siteScripts: [{ inline: site }],
      filesOf,
      quoteThanks: { inline: read(".inline/thanks.js").trim() },
      headStart: { inline: read(".inline/headStart.js").trim() },
      embeds: { inline: read(".inline/embeds.js").trim() },
      islandBoot: { inline: boot },
      islandScripts: (island) => [
        `/${chunkOf(island === "admin" ? adminEntry : clientEntries.islandScript, manifestOf(island)).file}`,
      ],
    },
  };
}
