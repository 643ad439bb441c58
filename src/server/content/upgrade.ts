// An upgrade builds the site before it commits, so that reshaping stored content can never cost a page.
import { valueAt } from "~/site/data-paths";
import { fieldLabel } from "~/site/field-label";
import { same } from "~/site/merge";
import type { FieldPath } from "~/site/mistakes";
import { buildSite, type Sources } from "~/site/site";
import { applyMigrations, storedFormat } from "../db/migrate";
import type { Database } from "../db/tables";
import { OwnerError } from "../owner-error";
import { readPictures } from "../pictures/read-pictures";
import { readAddresses } from "./addresses";
import { fitTogether } from "./fit-together";
import { dataOf } from "./live-site";
import { shippedSite } from "./shipped";

/** What is on the site, apart from articles, which no migration reshapes. */
async function published(db: Database): Promise<Sources> {
  const rows = await db
    .selectFrom("documents")
    .innerJoin("revisions", "revisions.id", "published_id")
    .select(["documents.id", "data"])
    .where("unpublished", "=", 0)
    .where("documents.id", "not like", "article.%")
    .execute();
  return Object.fromEntries(rows.map(({ id, data }) => [id, dataOf(data)]));
}

/** A mistake in a part that came through unchanged, or a blank that no release would publish, is not the upgrade's. */
function wasUnfit(before: unknown, after: unknown, path: FieldPath): boolean {
  const isCarriedOver = (_key: PropertyKey, depth: number): boolean =>
    valueAt(before, path.slice(0, depth)) !== undefined &&
    same(valueAt(before, path.slice(0, depth + 1)), valueAt(after, path.slice(0, depth + 1)));
  return same(before, after) || path.some(isCarriedOver) || /^(null|\s*)$/.test(String(valueAt(after, path)));
}

/** Applies the migrations, and throws if a published document that they reshaped cannot be built. */
export async function upgrade(transaction: Database): Promise<void> {
  const before = ((await storedFormat(transaction)) ?? "") < "004-content" ? {} : await published(transaction);
  await applyMigrations(transaction);
  const after = await published(transaction);
  if (same(before, after)) return;

  const shipped = shippedSite();
  const pages = Object.entries(shipped.sources).filter(([id]) => !id.startsWith("article."));
  const { former } = await readAddresses(transaction, shipped);
  const pictures = await readPictures(transaction);
  const { setAside } = await fitTogether({
    sources: { ...Object.fromEntries(pages), ...after },
    shipped: shipped.sources,
    earlier: async () => [],
    build: (sources) => buildSite(sources, { pictures, former }),
  });
  const faults = [...setAside].flatMap(
    ([
      id,
      {
        mistakes: { mistakes },
      },
    ]) =>
      mistakes.some(({ path }) => wasUnfit(before[id], after[id], path))
        ? []
        : mistakes.map(
            ({ path, problem }) => `${id}: ${fieldLabel(id, path.join("."), after[id])} (${path.join(".")}) ${problem}`,
          ),
  );
  if (faults.length > 0)
    throw new OwnerError(
      [
        "The upgrade changed nothing, since these cannot be built in the new format. Mend and publish them in the release that you had, then upgrade again.",
        ...faults,
      ].join("\n        "),
    );
}
