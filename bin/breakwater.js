#!/usr/bin/env -S MALLOC_ARENA_MAX=1 node
// Without that variable, each thread that compresses a page keeps memory of its own. It is read only as a process starts.
// `npm start` sets it too. The second half of that script is for Windows, whose shell cannot run the first.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { currentBuild, dist, hold } from "./builds.js";

// Left alone, V8 lets garbage and its nursery grow to several times the live heap, which a small server cannot spare.
setFlagsFromString("--heap-growing-percent=30");
setFlagsFromString("--semi-space-growth-factor=1");
setFlagsFromString("--optimize-for-size");
// With a nursery that small, helper threads cost more than they save.
setFlagsFromString("--no-parallel-scavenge");

// npm runs commands through a shell, which on Debian dies of a SIGTERM without passing it on.
if (["start", "npx"].includes(String(process.env.npm_lifecycle_event))) {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || process.kill(process.pid), 250).unref();
}

const build = currentBuild();
if (build) hold(build);

// React picks its build from this as it loads, so it is set before the server is imported.
process.env.NODE_ENV = "production";
await import(pathToFileURL(join(build ?? dist, "server/main.js")).href);
