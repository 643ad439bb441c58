// Where the addresses of a page that has moved or come off the site lead. The owner's redirects stay as they are stored
// while a page is off, so putting it back restores them.
import { randomUUID } from "node:crypto";
import type { Redirect } from "~/api/content";
import { type FormerAddresses, filesOfPages, type Leaving } from "~/site/links";
import { paths } from "~/site/paths";
import type { Site, Sources } from "~/site/site";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";
import { afterMove, keyOf, movedTarget, pathKey, Redirects, readRedirects } from "./redirects";

export interface Addresses {
  former: FormerAddresses;
  redirects: Redirect[];
}

const shippedAddresses = ({ pages }: Site): FormerAddresses =>
  Object.fromEntries(pages.map(({ id, path }) => [path, { document: id }]));

export async function readAddresses(db: Database, shipped: Site): Promise<Addresses> {
  const stored = JSON.parse((await readState(db, "formerAddresses")) ?? "{}");
  return { former: { ...shippedAddresses(shipped), ...stored }, redirects: await readRedirects(db) };
}

export async function storeAddresses(transaction: Database, { former, redirects }: Addresses): Promise<void> {
  await writeState(transaction, "formerAddresses", JSON.stringify(former));
  await writeState(transaction, "redirects", JSON.stringify(redirects));
}

function changed(
  former: FormerAddresses,
  change: (entry: FormerAddresses[string]) => FormerAddresses[string],
): FormerAddresses {
  return Object.fromEntries(Object.entries(former).map(([path, entry]) => [path, change(entry)]));
}

/** After a document is published at `to`, having last been at `from`. */
export function afterPublishing(
  addresses: Addresses,
  document: string,
  from: string | undefined,
  to: string,
): Addresses {
  const hasMoved = from !== undefined && from !== to;
  const former = changed({ ...addresses.former, ...(hasMoved && { [from]: { document } }) }, (entry) => {
    if (entry.document === document) return { document };
    return hasMoved && entry.redirectTo ? { ...entry, redirectTo: movedTarget(entry.redirectTo, from, to) } : entry;
  });
  return { former, redirects: afterMove(addresses.redirects, from, to) };
}

/** After a document has left `path`. One that is deleted gives up its id, which a later one may get. */
export function afterLeaving(
  { former, redirects }: Addresses,
  document: string,
  path: string | undefined,
  leaving: Leaving | "deleted",
): Addresses {
  const all = { ...former, ...(path && { [path]: { document } }) };
  const deleted = `deleted.${randomUUID()}`;
  const left = (entry: FormerAddresses[string]): FormerAddresses[string] =>
    leaving === "deleted" ? { ...entry, document: deleted } : { document, ...leaving };
  return { former: changed(all, (entry) => (entry.document === document ? left(entry) : entry)), redirects };
}

/** What links go by: while a page is off the site, an address that was redirected to it is one of its own. */
export function formerOf({ former, redirects }: Addresses, sources: Sources): FormerAddresses {
  const redirected = redirects.flatMap(({ from, to }) => {
    const entry = to.startsWith("/") && former[pathKey(to)];
    return entry && !Object.hasOwn(sources, entry.document) && keyOf(from) === pathKey(from)
      ? [[pathKey(from), entry]]
      : [];
  });
  return { ...Object.fromEntries(redirected), ...former };
}

/** What visits go by. Of two rules for one address the later holds, so the owner's come last. */
export function redirectsInForce({ former, redirects }: Addresses, { links }: Site): Redirects {
  const off = [...Object.keys(former), ...Object.keys(filesOfPages), `${paths.blog}/*`]
    .filter((path) => links.isOff(path))
    .map((path) => ({ from: path, to: path }));
  return new Redirects(
    [...off, ...redirects].flatMap(({ from, to }) => {
      const end = to.startsWith("/") && links.isOff(pathKey(to)) ? links.visit(to) : to;
      return end ? { from, to: end } : [];
    }),
  );
}
