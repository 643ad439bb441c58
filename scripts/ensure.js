// Installs and builds whatever is missing or stale. It runs before anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reclaimGlobalFolder, supplyDependencies } from "./global-git-install.js";

/** @type {(paths: string[]) => string} */
function fingerprint(paths) {
  const hash = createHash("sha256");
  const files = paths.flatMap((path) =>
    statSync(path).isFile()
      ? [path]
      : readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name)),
  );
  for (const file of files.sort()) {
    if (statSync(file).isFile() && !/\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

/** @type {(title: string, command: string) => boolean} */
function run(title, command) {
  console.error(`${title}...`);
  // Progress goes to standard error, so that `npm pack` prints only its own result.
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ["inherit", 2, 2],
    env: { ...process.env, NODE_ENV: "production" },
  });
  if (status !== 0) console.error(`${title} failed; the cause is above.`);
  return status === 0;
}

/** @typedef {{ title: string, command: string, inputs: string[], stamp: string }} Step */

/** @type {(step: Step) => boolean} */
function isFresh({ inputs, stamp }) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(inputs);
}

/** @type {(step: Step) => boolean} */
function ensure(step) {
  if (isFresh(step)) return true;
  const current = fingerprint(step.inputs);
  const succeeded = run(step.title, step.command);
  if (succeeded) writeFileSync(step.stamp, current);
  return succeeded;
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
  console.error(`This needs Node 20.19, 22.12 or later, and ${process.version} is running.`);
  process.exit(1);
}

const npmOptions = "--ignore-scripts --no-audit --no-fund --global=false --dry-run=false --loglevel=error";
const install = {
  title: "Installing dependencies",
  command: `node scripts/install.js --include=dev ${npmOptions}`,
  inputs: ["package-lock.json"],
  stamp: "node_modules/.installed",
};
const build = {
  title: "Building the site",
  command: "node scripts/build.js",
  inputs: ["src", "content", "package.json", "package-lock.json", "vite.config.ts"],
  // Every good build replaces this folder, so one that is run by hand leaves no stamp.
  stamp: "dist/client/.built",
};

// As npm's "prepare" step, this runs at the end of an install that npm has just made.
const afterInstall = process.argv.includes("--after-install");
const toServe = process.argv.includes("--to-serve");
const onlyServing = afterInstall || toServe;
const hasTools = () => existsSync("node_modules/vite");
const toolsLeftOut = afterInstall && !hasTools() && process.env.npm_command !== "pack";
const globalFolder = reclaimGlobalFolder();

if (afterInstall && hasTools()) writeFileSync(install.stamp, fingerprint(install.inputs));
if (!hasTools() && !(onlyServing && isFresh(build))) rmSync(install.stamp, { force: true });
if (!ensure(install)) process.exit(1);
if (!ensure(build)) {
  if (!toServe || !existsSync("dist/server/main.js")) process.exit(1);
  console.error("Starting the last good build instead.");
}
// --include overrules one inherited from the install that is running.
const prune = `npm prune --omit=dev --include=prod --no-save ${npmOptions}`;
if (toolsLeftOut && hasTools() && !run("Removing the build tools", prune)) process.exit(1);
if (globalFolder) supplyDependencies(globalFolder);
