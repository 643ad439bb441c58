import type { Redirect } from "~/api/content";
import { writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";
import type { Edition } from "./live-site";
import { keyOf, mostSteps, partsOf, pathKey, Redirects } from "./redirects";

const bareHost = ({ host }: URL): string => host.replace(/^www\./, "");

/** Takes an address as people paste it: whole, or with no scheme or first slash. `ownOnly` drops any host. */
export function tidy(typed: string, siteUrl: string, ownOnly: boolean): string | undefined {
  const address = /^(www\.[\w.-]+|[\w.-]+\.[a-z]{2,}(?=\/))/i.test(typed) ? `https://${typed}` : typed;
  const url = typed && URL.canParse(address, siteUrl) ? new URL(address, siteUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  if (!ownOnly && bareHost(url) !== bareHost(new URL(siteUrl))) return url.href;
  return url.pathname.replace(/^\/+/, "/") + url.search + (ownOnly ? "" : url.hash);
}

/** The rule that a row stands for, or what is wrong with it by itself. */
function ruleOf(row: Redirect, siteUrl: string): Redirect | string {
  const [from, to] = [tidy(row.from, siteUrl, true), tidy(row.to, siteUrl, false)];
  if (!from || !to) return "needs two web addresses, such as /about-us/ and /about";
  if (`${row.from}${row.to}`.includes("\uFFFD")) return "has a letter that was lost. Save the file as CSV UTF-8";
  if (/^\^|\*.|\?.*\*|\.[*+]|[\\$]$|\\[.dw]|\[\^/.test(row.from) || /\*|\$\d/.test(row.to))
    return "is a pattern. Only the old address can have one, and only a closing *, as in /category/*";
  if (/^\/(api|admin|healthz|statusz)(\/|\*?$)/.test(pathKey(from))) return "would hide a part of this site";
  // The old address's host was dropped, but may well be this site's by now.
  const [oldHost, newHost] = [tidy(row.from, siteUrl, false), to].map(
    (url) => /^https?:\/\/[^/]+/.exec(url ?? "")?.[0],
  );
  if (newHost && newHost === oldHost && keyOf(to.slice(newHost.length)) === keyOf(from)) return "leads in a circle";
  return { from, to };
}

/** The rule with its chain shortened to one step, or what is wrong with it among the others. */
function shortened({ from, to }: Redirect, all: Redirects, { cache, site }: Edition): Redirect | string {
  const isPage = (path: string): boolean => cache.has(path);
  // A redirect to a page that is off the site waits for its return.
  const isTarget = (path: string): boolean => isPage(path) || site.links.isOff(path) || path.startsWith("/pictures/");
  const end = all.endOf(to, isTarget);
  if (!end) return `leads in a circle, or through more than ${mostSteps} others`;
  const isOwn = end.startsWith("/");
  if (isOwn && !isTarget(pathKey(end))) return `leads to ${end}, where there is no page`;
  if (isPage(keyOf(from)) && !(isOwn && keyOf(from) === pathKey(end)))
    return "would never be used, since a page has that address";
  return { from, to: isOwn ? pathKey(end) + end.slice(partsOf(end).path.length) : end };
}

/** Stores the list, or refuses it with an error for each bad row, under its index. */
export async function storeRedirects(
  transaction: Database,
  typed: Redirect[],
  siteUrl: string,
  edition: Edition,
): Promise<Redirect[]> {
  const errors: Record<number, string> = {};
  function refuse(index: number, problem: string): [] {
    errors[index] = `The redirect from "${typed[index]?.from}" ${problem}.`;
    return [];
  }

  const rules = new Map<string, Redirect & { index: number }>();
  for (const [index, row] of typed.entries()) {
    const rule = ruleOf(row, siteUrl);
    if (typeof rule === "string") refuse(index, rule);
    else if (!rules.has(keyOf(rule.from))) rules.set(keyOf(rule.from), { ...rule, index });
    else if (rules.get(keyOf(rule.from))?.to !== rule.to)
      refuse(index, "is listed twice, with different new addresses");
  }
  const all = new Redirects([...rules.values()]);
  const list = [...rules.values()].flatMap((rule) => {
    const result = shortened(rule, all, edition);
    return typeof result === "string" ? refuse(rule.index, result) : result;
  });

  const [first, ...others] = Object.values(errors);
  if (first)
    throw new Problem(400, others.length > 0 ? `${first} ${others.length} more cannot be saved.` : first, { errors });
  await writeState(transaction, "redirects", JSON.stringify(list));
  return list;
}
