// The last step of an import: its old addresses lead to the new ones.
import type { Redirect } from "~/api/content";
import { limits } from "~/domain/limits";
import { counted, numeral } from "~/domain/wording";
import { isReserved } from "~/site/pages";
import { type Actor, audit } from "../audit/audit";
import { storeAddresses } from "../content/addresses";
import { keyOf, pathKey } from "../content/redirects";
import type { Context } from "../context";
import { advance, updateItem } from "./imports";

const noRoom = `Its old address does not redirect, since there are ${numeral(limits.redirects)} redirects already.`;

export function finish({ content }: Context, id: string, by: Actor): Promise<void> {
  return content.change(async (db, { addresses, cache, site }) => {
    if (!(await advance(db, id, ["running"], "done"))) return;
    const row = await db.selectFrom("imports").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
    const items = await db
      .selectFrom("import_items")
      .select(["id", "kind", "addresses", "path", "state", "notes", "made_at"])
      .where("import_id", "=", id)
      .where("path", "is not", null)
      .orderBy("kind", "desc")
      .execute();
    const known = new Set(addresses.redirects.map(({ from }) => keyOf(from)));
    const added: Redirect[] = [];
    const isOurs = (key: string): boolean => cache.has(key) || site.links.isOff(key) || isReserved(key);

    /** Says whether there was room. What the site has, or the owner has redirected, stays as it is. */
    function add({ from, to }: Redirect): boolean {
      const key = keyOf(from);
      if (known.has(key) || isOurs(key) || /^\/(api|admin)[/\n]/.test(key)) return true;
      if (known.size >= limits.redirects) return false;
      known.add(key);
      added.push({ from, to });
      return true;
    }

    for (const item of items) {
      const old: string[] = JSON.parse(item.addresses);
      const first = keyOf(old[0] ?? "?");
      // Visitors of a page that stayed a draft beside ours get ours.
      const to = item.state !== "published" && old.length > 0 && cache.has(first) ? first : String(item.path);
      if (item.kind !== "file" && !isOurs(pathKey(to))) continue;
      if (!old.every((from) => add({ from, to })) && item.kind !== "file")
        await updateItem(db, item.id, { notes: JSON.stringify([...JSON.parse(item.notes), noRoom]) });
    }
    for (const rule of JSON.parse(row.redirects) as Redirect[]) if (cache.has(pathKey(rule.to))) add(rule);

    await storeAddresses(db, { ...addresses, redirects: [...addresses.redirects, ...added] });
    await db
      .updateTable("imports")
      .set({ redirects: JSON.stringify(added) })
      .where("id", "=", id)
      .execute();
    const made = items.filter(({ kind, made_at }) => kind !== "file" && made_at).length;
    await audit(db, by, "publishing", `Imported ${counted(made, "document")} from ${row.site}`);
  });
}
