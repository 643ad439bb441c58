// Where each page lives, and what it adds to the rest of the site.
import { isShown, kinds } from "~/sections/section";
import { Mistakes, mistake, within } from "./mistakes";
import { ownPaths, paths } from "./paths";
import type { PageDocument, Service } from "./schemas/page";

export interface Page extends PageDocument {
  id: string;
  path: string;
}

const folders = { page: "", service: paths.services, "case-study": paths.caseStudies };
/** What the server answers itself, besides `ownPaths`. The home page's share image goes by `home`. */
const serverNames = ["api", "assets", "share", "pictures", "healthz", "statusz", "not-found", "home"];
const reserved = new Set(
  [...serverNames, ...Object.values(ownPaths).map((path) => path.split("/")[1])].map((name) => `/${name}`),
);

export const isReserved = (path: string): boolean => reserved.has(path);

function checkSections({ sections }: PageDocument): void {
  const seen = new Set<string>();
  for (const [index, section] of sections.entries()) {
    const { island, once, label } = kinds[section.type];
    const claims = {
      [`#${section.id}`]: "has the id of another section",
      ...(isShown(section) && once && { [section.type]: `is a second "${label}"; a page can show one` }),
      ...(isShown(section) && island && { form: "is a second form; a page can show one" }),
    };
    for (const [claim, problem] of Object.entries(claims)) {
      if (seen.has(claim)) throw new Mistakes([{ path: ["sections", index], problem }]);
      seen.add(claim);
    }
  }
}

export const pathOf = ({ placement, address }: PageDocument): string => `${folders[placement.type]}/${address}`;

/** Gives each checked document its path. Of two that want the same one, the later has the mistake. */
export function placePages(documents: [id: string, PageDocument][]): Page[] {
  const taken = new Set<string>();
  const pages = documents.map(([id, document]) =>
    within(id, () => {
      const path = pathOf(document);
      if (isReserved(path)) throw mistake("address", `is kept for the site's own use (${path}); choose another`);
      if (taken.has(path)) throw mistake("address", `belongs to another page (${path}); choose another`);
      taken.add(path);
      checkSections(document);
      return { id, path, ...document };
    }),
  );
  return pages.sort((a, b) => a.path.localeCompare(b.path));
}

export function servicesOf(pages: Page[]): Service[] {
  return pages.flatMap(({ address, meta, placement }) =>
    placement.type === "service" ? { ...placement, slug: address, scene: meta.scene } : [],
  );
}

const ownWordsOnly = ["text", "picture", "table", "video"];

/** A page such as an import makes. Of other documents, it shows only what every page does. */
export function standsApart({ id, placement, sections }: Page): boolean {
  return (
    id.startsWith("custom.") && placement.type === "page" && sections.every(({ type }) => ownWordsOnly.includes(type))
  );
}

export const anchorOf = ({ anchor, slug }: Service): string => anchor ?? slug;
