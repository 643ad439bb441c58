// Where an old address leads. Visits and the check of a new list (`store-redirects.ts`) use this one matcher.
import { unescape as percentDecode } from "node:querystring";
import type { Redirect } from "~/api/content";
import { readState } from "../db/site-state";
import type { Database } from "../db/tables";

export const mostSteps = 20;

/** Twice, because mail programs encode what a browser had encoded already. */
const fold = (text: string): string => percentDecode(percentDecode(text)).normalize("NFC").toLowerCase();
const foldParameter = (parameter: string): string => fold(parameter.replaceAll("+", " ")).replace(/=$/, "");
const nameOf = (parameter: string): string => foldParameter(String(parameter.split("=")[0]));

export function partsOf(address: string): { path: string; parameters: string[]; anchor: string } {
  const [, path = "", query = "", anchor = ""] = /^([^?#]*)\??([^#]*)(.*)$/s.exec(address) ?? [];
  return { path, parameters: query.split(/&(?:amp;)?/).filter(Boolean), anchor };
}

/** A path with no case, encoding or closing slash. */
export function pathKey(address: string): string {
  // Most of an import's thousands are in that form already.
  if (/^(\/[a-z0-9-]+)+$/.test(address)) return address;
  return `/${fold(partsOf(address).path).split("/").filter(Boolean).join("/")}`;
}

const parameterKeys = (address: string): string[] =>
  [...new Set(partsOf(address).parameters.map(foldParameter))].sort();

/** The same for every spelling of an address. */
export function keyOf(address: string): string {
  return address.includes("?") ? [pathKey(address), ...parameterKeys(address)].join("\n") : pathKey(address);
}

/** What the rule did not ask for goes along, so that a campaign's tags survive. */
function applied({ from, to }: Redirect, address: string): string {
  const { path, parameters, anchor } = partsOf(to);
  const [used, given] = [parameterKeys(from), parameters.map(nameOf)];
  const rest = partsOf(address).parameters.filter(
    (parameter) => !used.includes(foldParameter(parameter)) && !given.includes(nameOf(parameter)),
  );
  return rest.length > 0 ? `${path}?${[...parameters, ...rest].join("&")}${anchor}` : to;
}

export class Redirects {
  private readonly rules: Map<string, Redirect>;
  /** Each key cut short after each of its parameters, so that a visit never searches the whole list. */
  private readonly stems = new Set<string>();
  /** Of what stands before each closing `*`, the longest first. */
  private readonly prefixLengths: number[];

  constructor(list: Redirect[] = []) {
    this.rules = new Map(list.map((rule) => [keyOf(rule.from), rule]));
    const keys = [...this.rules.keys()];
    for (const key of keys) for (const { index } of key.matchAll(/\n|$/g)) this.stems.add(key.slice(0, index));
    const lengths = keys.filter((key) => key.endsWith("*")).map((key) => key.length - 1);
    this.prefixLengths = [...new Set(lengths)].sort((a, b) => b - a);
  }

  /** The rule with the most of the visit's parameters; or else, where there is no page, its path's or the nearest `*`. */
  ruleFor(address: string, isPage: (path: string) => boolean): Redirect | undefined {
    if (this.rules.size === 0) return undefined;
    const path = pathKey(address);
    const stems = [path];
    for (const parameter of parameterKeys(address))
      stems.push(...stems.map((stem) => `${stem}\n${parameter}`).filter((stem) => this.stems.has(stem)));
    const keys = stems.slice(1).sort((a, b) => b.split("\n").length - a.split("\n").length);
    if (!isPage(path)) keys.push(path, ...this.prefixLengths.map((length) => `${`${path}/`.slice(0, length)}*`));
    return keys.map((key) => this.rules.get(key)).find(Boolean);
  }

  /** Where a visit ends, which is the address itself if no rule applies. Nothing, if it never ends. */
  endOf(address: string, isPage: (path: string) => boolean): string | undefined {
    let end = address;
    for (let step = 0; step <= mostSteps; step++) {
      const rule = end.startsWith("/") && this.ruleFor(end, isPage);
      if (!rule) return end;
      end = applied(rule, end);
    }
    return undefined;
  }

  /** Whether an address that has no page leads somewhere. */
  forPath(address: string): boolean {
    return this.ruleFor(address, () => false) !== undefined;
  }
}

export async function readRedirects(db: Database): Promise<Redirect[]> {
  return JSON.parse((await readState(db, "redirects")) ?? "[]");
}

export function movedTarget(target: string, from: string, to: string): string {
  return partsOf(target).path === from ? to + target.slice(from.length) : target;
}

/** The list after pages have come or moved: old addresses lead to the new ones, with no chain and no loop. */
export function afterMove(list: Redirect[], from: string | undefined, to: string): Redirect[] {
  const others = list.filter((rule) => keyOf(rule.from) !== to);
  if (!from || from === to) return others;
  return [...others.map((rule) => ({ ...rule, to: movedTarget(rule.to, from, to) })), { from, to }];
}
