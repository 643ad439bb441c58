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
  const manifest: Manifest = { ...JSON.parse(read(".vite/manifest.json")), ...JSON.parse(read(".vite/admin.json")) };

  function chunkOf(source: string): ManifestChunk {
    const chunk = manifest[source] ?? Object.entries(manifest).find(([key]) => key.includes(source))?.[1];
    if (!chunk) throw new Error(`The build lacks ${source}. Run "npm run build".`);
    return chunk;
  }

  // By name, since a chunk that others import from is not listed under its source.
  function chunksNamed(...names: string[]): Set<ManifestChunk> {
    return new Set(Object.values(manifest).filter(({ name = "" }) => names.includes(name)));
  }

  /** An island's script and all that it may load, but for the other islands. Megabytes of it, so it is not kept. */
  function scriptText(island: string): string {
    const chunks = chunksNamed(`${island}.island`);
    for (const { imports = [], dynamicImports = [], src } of chunks) {
      for (const key of src === clientEntries.islandScript ? imports : [...imports, ...dynamicImports])
        chunks.add(chunkOf(key));
    }
    return [...chunks].map(({ file }) => read(file)).join(" ");
  }

  function filesOf(...names: string[]): string[] {
    const chunks = chunksNamed(...names);
    for (const { imports = [] } of chunks) for (const key of imports) chunks.add(chunkOf(key));
    return [...chunks].map(({ file }) => `/${file}`);
  }

  const criticalCss = criticalCssOf(read(chunkOf(clientEntries.styles).file));
  const [site, boot] = [read(".inline/site.js").trim(), read(".inline/boot.js").trim()];

  return {
    folder,
    assets: {
      styles: {
        inlineFor: (markup, island) => criticalCss(island ? `${markup} ${scriptText(island)}` : markup),
      },
      font: `/${chunkOf(fontSource).file}`,
      siteScripts: [{ inline: site }],
      filesOf,
      quoteThanks: { inline: read(".inline/thanks.js").trim() },
      embeds: { inline: read(".inline/embeds.js").trim() },
      islandBoot: { inline: boot },
      islandScripts: (island) => [`/${chunkOf(island === "admin" ? adminEntry : clientEntries.islandScript).file}`],
    },
  };
}
