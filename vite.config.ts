import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type EnvironmentOptions } from "vite";
import { articleImages } from "./scripts/article-images-plugin.ts";
import { eagerCompile } from "./scripts/eager-compile-plugin.ts";
import { serveApp } from "./scripts/serve-app-plugin.ts";
import { adminEntry, clientEntries, inlineEntries } from "./src/server/pages/client-entries.ts";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const forBrowsers = { outDir: "dist/client", assetsInlineLimit: 0, modulePreload: { polyfill: false } };

/** Built alone, so that it is one file even where it shares a module with another. */
function inlined(name: string, input: string): EnvironmentOptions {
  const rolldownOptions = { input, output: { entryFileNames: `${name}.js` } };
  return {
    consumer: "client",
    build: { outDir: "dist/client/.inline", emptyOutDir: false, modulePreload: false, rolldownOptions },
  };
}

export default defineConfig(({ command }) => ({
  // By default the React plugin would also compile the libraries bundled into `cacheDir`.
  plugins: [react({ include: /\/src\/.*\.tsx?$/ }), tailwindcss(), articleImages(), eagerCompile(), serveApp()],
  appType: "custom",
  cacheDir: ".cache/vite",
  publicDir: false,
  envDir: false,
  resolve: {
    alias: {
      "~": fileURLToPath(new URL("src", import.meta.url)),
      "@content": fileURLToPath(new URL("content", import.meta.url)),
      // Its ES module calls `require`, which a bundle does not have.
      turndown: "turndown/lib/turndown.cjs.js",
    },
  },
  server: { host: "127.0.0.1", port: Number(process.env.PORT ?? 3000), watch: { ignored: [resolve("data", "**")] } },
  optimizeDeps: { entries: ["src/web/islands/*.island.tsx"] },
  // scripts/build.js moves each `outDir` below into the folder of the build that it is making.
  builder: { sharedConfigBuild: true },
  build: {
    reportCompressedSize: false,
    // The default leaves spaces and sums in the styles, which every page carries inline.
    cssMinify: "esbuild",
    // The rich-text editor is one large chunk, which is fetched only when an article is opened.
    chunkSizeWarningLimit: 900,
    // On a busy machine it would warn of plugins that are not slow.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  environments: {
    client: {
      build: {
        ...forBrowsers,
        manifest: true,
        rolldownOptions: { input: Object.values(clientEntries) },
      },
    },
    // Built apart, so that nothing which only staff need can end up in a file that visitors fetch.
    admin: {
      consumer: "client",
      build: {
        ...forBrowsers,
        emptyOutDir: false,
        manifest: ".vite/admin.json",
        rolldownOptions: { input: adminEntry },
      },
    },
    ...Object.fromEntries(Object.entries(inlineEntries).map(([name, source]) => [name, inlined(name, source)])),
    // An installed copy has only `dependencies`, so the rest of what the server imports is bundled.
    ssr: {
      define: { "import.meta.env.BUILD_ID": JSON.stringify(randomUUID()) },
      resolve: command === "build" ? { noExternal: true, external: Object.keys(dependencies) } : {},
      build: {
        outDir: "dist/server",
        target: "node20",
        rolldownOptions: {
          input: [
            "src/server/main.ts",
            "src/server/db/sqlite-worker.js",
            "src/workshop/workshop-process.ts",
            // For scripts/build.js to check the content with.
            "src/server/content/shipped.ts",
          ],
          // Node keeps a module's whole text in memory.
          output: { comments: { jsdoc: false } },
        },
      },
    },
  },
}));
