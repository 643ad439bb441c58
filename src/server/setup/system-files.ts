// The files in deploy/ are the source. They work as they are for www.example.com, and setup fits them to this server.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../config/config";
import { invalid } from "../config/readers";
import { type Files, type Machine, places, tryToRun } from "./machine";

interface Front {
  /** The site's own name, then the one that leads to it, if any. */
  names: string[];
  /** As `nginx -v` prints it. */
  version: string;
  ipv6: boolean;
  /** Until there is a certificate, nginx can only answer for getting one. */
  https: boolean;
}

const upstreamFile = "/etc/nginx/conf.d/breakwater-upstream.conf";
const firstPlace = "/etc/nginx/conf.d/breakwater.conf";
const lastPlace = "/etc/nginx/sites-enabled/zz-breakwater.conf";

const shipped = (packageFolder: string, file: string): string =>
  readFileSync(join(packageFolder, "deploy", file), "utf8");

export function frontFor(names: string[]): Front {
  return { names, version: tryToRun(["nginx", "-v"]) ?? "", ipv6: existsSync("/proc/net/if_inet6"), https: true };
}

function hasHttp2Directive(version: string): boolean {
  return (/\d+\.\d+\.\d+/.exec(version)?.[0] ?? "0").localeCompare("1.25.1", "en", { numeric: true }) >= 0;
}

/** `names` have been through `readDomain`, so they hold nothing that nginx would read as syntax. */
export function nginxSite(packageFolder: string, { names, version, ipv6, https }: Front): string {
  let text = shipped(packageFolder, "nginx/breakwater.conf");
  if (!https) text = text.slice(0, text.lastIndexOf("\nserver {"));
  if (!ipv6) text = text.replace(/ *listen \[::\].*\n/g, "");
  if (hasHttp2Directive(version))
    text = text.replaceAll(" ssl http2;", " ssl;").replace("    ssl_certificate ", "    http2 on;\n$&");
  const [name = "", other] = names;
  if (!other) text = text.replace(/ *if \(\$host = [^}]*\}\n/, "").replaceAll(" example.com;", ";");
  const fitted = text.replace(/(www\.)?example\.com/g, (_sample, www) => (www ? name : String(other)));
  return `# Written by breakwater setup, which replaces it each time that it runs.\n${fitted}`;
}

/** nginx gives unknown names to the first server that it reads, so beside other sites this one comes last. */
export function nginxFiles(machine: Machine, packageFolder: string, front: Front): Files {
  const folder = "/etc/nginx/sites-enabled";
  const sites = machine.has(folder) ? readdirSync(machine.path(folder)) : [];
  const hasOthers = sites.some((name) => name !== "default" && join(folder, name) !== lastPlace);
  const text = nginxSite(packageFolder, front);
  return { [firstPlace]: hasOthers ? undefined : text, [lastPlace]: hasOthers ? text : undefined };
}

export function addressOf({ host, port }: Config): string {
  if (["0.0.0.0", "::"].includes(host)) return `127.0.0.1:${port}`;
  const address = `${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!/^[\w.:[\]-]+$/.test(address)) throw invalid("HOST", "must be an address, such as 127.0.0.1");
  return address;
}

/** While it is `closed`, nginx answers as it does when the site is away. */
export function upstreamFiles(packageFolder: string, config: Config, { closed = false } = {}): Files {
  const text = shipped(packageFolder, "nginx/breakwater-upstream.conf");
  return { [upstreamFile]: text.replace("127.0.0.1:3000", `${addressOf(config)}${closed ? " down" : ""}`) };
}

/** `backupFolder` is a repository on this machine, which the backup's sandbox must let it write to. */
export function unitFiles(packageFolder: string, backupFolder?: string): Files {
  const units = readdirSync(join(packageFolder, "deploy/systemd"));
  const quoted = backupFolder && JSON.stringify(backupFolder).replaceAll("%", "%%");
  return {
    ...Object.fromEntries(units.map((unit) => [join(places.units, unit), shipped(packageFolder, `systemd/${unit}`)])),
    [`${places.units}/breakwater-backup.service.d/repository.conf`]: quoted && `[Service]\nReadWritePaths=${quoted}\n`,
  };
}
