// Builds into a new folder, and makes that the current build only once it is whole.
import { cpSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { createBuilder, createLogger } from "vite";
import { builds, currentBuild, dist, hold, isHeld, pointer } from "../bin/builds.js";
import { compressAssets } from "./compress-assets.js";

/** @type {(build: string) => Promise<void>} */
async function compile(build) {
  const builder = await createBuilder({
    logLevel: "warn",
    // An error is also thrown, and is reported once, below.
    customLogger: { ...createLogger("warn"), error() {} },
    plugins: [
      {
        name: "build-aside",
        configEnvironment: (_name, config) => ({
          build: { outDir: join(build, relative(dist, config.build?.outDir ?? dist)) },
        }),
      },
    ],
  });
  await builder.buildApp();
  // Throws at a mistake in the content, so that a build which cannot start never becomes the current one.
  const { doubtfulLinks, shippedSite } = await import(pathToFileURL(join(build, "server/shipped.js")).href);
  for (const warning of doubtfulLinks(shippedSite())) console.warn(`Warning: ${warning}`);
  await compressAssets(join(build, "client/assets"));
}

/** @type {(build: string) => void} */
function publish(build) {
  // The build before stays too: a site may be starting from it, or be unable to leave its mark there.
  const previous = currentBuild();
  writeFileSync(join(build, "name"), basename(build));
  renameSync(join(build, "name"), pointer);
  // These copies are what gets packed. Nothing in a checkout runs from them.
  for (const part of ["client", "server"]) {
    rmSync(join(dist, part), { recursive: true, force: true });
    cpSync(join(build, part), join(dist, part), { recursive: true });
  }
  for (const other of readdirSync(builds).map((name) => join(builds, name))) {
    if (![build, previous].includes(other) && !isHeld(other)) rmSync(other, { recursive: true, force: true });
  }
}

/** @type {(error: unknown) => string} */
function oneLine(error) {
  const lines = stripVTControlCharacters(error instanceof Error ? error.message : String(error)).split("\n");
  const sourceExcerpt = /^[\s\d─]*[|│┆╯]/;
  const said = lines.filter((line) => line.trim() && !sourceExcerpt.test(line));
  return said.map((line) => line.replace(/^\s*╭─\[ (.*) \]/, "($1)")).join(" ");
}

const build = join(builds, `${Date.now()}-${process.pid}`);
mkdirSync(build, { recursive: true });
hold(build);
try {
  await compile(build);
  publish(build);
  console.log("Built. A running site shows it after a restart.");
} catch (error) {
  if (build !== currentBuild()) rmSync(build, { recursive: true, force: true });
  console.error(`The build failed: ${oneLine(error)}`);
  process.exitCode = 1;
}
