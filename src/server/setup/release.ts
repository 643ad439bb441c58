// The service runs from a copy of its release, so installing the next one changes nothing under it.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { version } from "../../../package.json";
import { type Machine, places, run } from "./machine";

export interface Release {
  /** Differs with every change of code or content, which the version does not. */
  name: string;
  packageFolder: string;
  buildFolder: string;
}

function packageAbove(folder: string): string {
  return existsSync(join(folder, "package.json")) ? folder : packageAbove(dirname(folder));
}

export function thisRelease(clientFolder: string): Release {
  const buildFolder = dirname(clientFolder);
  const packageFolder = packageAbove(buildFolder);
  const hash = createHash("sha256");
  for (const folder of [join(buildFolder, "server"), clientFolder, join(packageFolder, "bin")])
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort())
      hash.update(name.endsWith(".js") ? readFileSync(join(folder, name)) : name);
  hash.update(readFileSync(join(packageFolder, "package.json")));
  return { name: `${version}-${hash.digest("hex").slice(0, 10)}`, packageFolder, buildFolder };
}

/** The folders of all that a package needs, wherever npm has put them. */
function librariesOf(folder: string, found = new Set<string>()): Set<string> {
  const manifest = join(folder, "package.json");
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, "utf8"));
  const shelves = createRequire(manifest).resolve.paths("any-library") ?? [];
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const library = shelves.map((shelf) => join(shelf, name)).find(existsSync);
    if (library && !found.has(library)) librariesOf(library, found.add(library));
  }
  return found;
}

export const placeOf = ({ name }: Release): string => join(places.releases, name);

export const commandIn = (folder: string): string[] => [process.execPath, join(folder, "bin/breakwater.js")];

/** The copy gets its name only once it is whole. */
export function copyRelease(machine: Machine, release: Release): void {
  const { packageFolder, buildFolder } = release;
  const target = machine.path(placeOf(release));
  if (existsSync(target)) return;
  const partial = `${target}.partial`;
  const copy = (from: string, to: string): void =>
    cpSync(from, join(partial, to), { recursive: true, dereference: true });
  rmSync(partial, { recursive: true, force: true });
  for (const part of ["package.json", "bin", "deploy", ".env.example"]) copy(join(packageFolder, part), part);
  for (const part of ["client", "server"]) copy(join(buildFolder, part), join("dist", part));
  for (const library of librariesOf(packageFolder)) {
    const shelf = library.startsWith(`${packageFolder}/`) ? `${packageFolder}/node_modules` : dirname(packageFolder);
    copy(library, join("node_modules", relative(shelf, library)));
  }
  // npm follows root's umask, which may be one that shuts the site's user out.
  run(["chmod", "-R", "u=rwX,go=rX", partial]);
  renameSync(partial, target);
}

/** The name of the one that the units run. */
export function currentRelease(machine: Machine): string | undefined {
  return machine.has(places.current) ? basename(readlinkSync(machine.path(places.current))) : undefined;
}

export function makeCurrent(machine: Machine, name: string | undefined): void {
  const link = machine.path(places.current);
  rmSync(name ? `${link}.next` : link, { force: true });
  if (!name) return;
  symlinkSync(join("releases", name), `${link}.next`);
  renameSync(`${link}.next`, link);
}

export function removeReleasesBut(machine: Machine, kept: (string | undefined)[]): void {
  const folder = machine.path(places.releases);
  for (const name of readdirSync(folder)) if (!kept.includes(name)) rmSync(join(folder, name), { recursive: true });
}
