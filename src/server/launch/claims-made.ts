import type { ClaimPlace, LaunchItem } from "~/api/launch";
import { type Claim, makes, partsIn, placeholderOf, shownTexts, spellsOut } from "~/site/claims/claim";
import { shippedClaims } from "~/site/claims/shipped-claims";
import { fieldLabel } from "~/site/field-label";
import { titleOf } from "~/site/naming";
import { fillPlaceholders } from "~/site/placeholders";
import type { Site } from "~/site/site";

/** An item that a person confirms. With no `claim`, it is a whole page. */
export interface Made extends Omit<LaunchItem, "done" | "automatic" | "confirmed"> {
  claim?: Claim;
  /** The values that the site gives for a figure. A confirmation of others no longer counts. */
  values: string;
}

/** No shipped article makes these claims, and the rest are the firm's own words, unless they quote one of its figures. */
export function documentsWithClaims({ sources }: Site): [id: string, data: unknown][] {
  return Object.entries(sources).filter(([id, data]) =>
    id.startsWith("article.") ? JSON.stringify(data).includes("{company.figures.") : id !== "figures",
  );
}

function claimItems(site: Site): Made[] {
  const fill = (text: string): string => fillPlaceholders(text, site.details);
  const documents = documentsWithClaims(site).map(([id, data]) => ({ id, data, texts: shownTexts(id, data) }));
  return shippedClaims.flatMap((claim) => {
    const { key, group, note, figure, words } = claim;
    const values = new Set<string>();
    const places = documents.flatMap(({ id, data, texts }): ClaimPlace[] => {
      if (id === claim.except) return [];
      const page = { id, title: titleOf(id, data) };
      const making = texts.filter((place) => makes(claim, data, place));
      for (const place of making) {
        if (figure && place.text.includes(placeholderOf(figure))) values.add(site.documents.figures[figure]);
        if (spellsOut(claim, data, place)) values.add(String(words?.exec(place.text)?.[0]));
      }
      return making.length > 0
        ? making.map(({ path, text }) => ({ ...page, field: path.join("."), text: fill(text) }))
        : partsIn(claim, id, data, texts).map((field) => ({ ...page, field }));
    });
    if (places.length === 0) return [];
    const [value] = values;
    const changes = value
      ? { label: figure ? fieldLabel("figures", figure) : `In place of “${value}”`, value }
      : undefined;
    const figureValues = figure ? [...values].sort() : [];
    // Pages that were stored with the figure typed out may disagree with the rest.
    const label = claim.label.replace(/\{.*\}/, (placeholder) => figureValues.join(" or ") || fill(placeholder));
    return { key, group, label, note, places, changes, removable: !claim.stays, claim, values: figureValues.join() };
  });
}

/** Finding them reads every page, and a `Site` never changes. */
const found = new WeakMap<Site, Made[]>();

/** What the site says now that came with it, each once. */
export function claimsMade(site: Site, shipped: Site): Made[] {
  const onSite = [...site.pages.map(({ id }) => id), ...site.articles.map(({ document }) => document)];
  const pages = onSite
    .filter((id) => /^(service|article)\./.test(id) && Object.hasOwn(shipped.sources, id))
    .map((id): Made => {
      const data = site.sources[id];
      const [group, label] = id.startsWith("article.")
        ? (["articles", String(Object(data).title)] as const)
        : (["promises", titleOf(id, data)] as const);
      return { key: id, group, label, places: [{ id, title: label }], removable: true, values: "" };
    });
  const claims = found.get(site) ?? claimItems(site);
  found.set(site, claims);
  return [...claims, ...pages];
}
