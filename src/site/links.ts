// A link is stored as an address and read as a reference to a document, so it follows its page through a move.
import { isShown, kinds } from "~/sections/section";
import { anchorOf, type Page, servicesOf } from "./pages";
import { paths, servicePath } from "./paths";

/** The addresses that pages have had. With `unlink`, a sentence loses its link while that page is off the site. */
export type FormerAddresses = Readonly<Record<string, { document: string; unlink?: boolean }>>;

/** Files that come and go with a page. */
export const filesOfPages: Record<string, string> = {
  [paths.capabilityDocument]: "page.capability",
  [paths.printableQuoteForm]: "page.quote",
  [paths.feed]: "page.blog",
};

export class Links {
  private readonly byPath: Map<string, Page>;
  private readonly byId: Map<string, Page>;

  constructor(
    private readonly pages: Page[],
    private readonly former: FormerAddresses = {},
  ) {
    this.byPath = new Map(pages.map((page) => [page.path, page]));
    this.byId = new Map(pages.map((page) => [page.id, page]));
  }

  /** Where a link on the page at `here` leads today. Nowhere, if its page is off the site or its section is gone. */
  follow(href: string, here?: string): string | undefined {
    const [, typed, query = "", hash = ""] = /^(\/[^?#]*)?(\?[^#]*)?(#.+)?$/.exec(href) ?? [];
    const path = typed?.toLowerCase().replace(/(?<=.)\/$/, "") ?? (hash && here);
    if (!path) return href;
    const page = this.pageAt(path);
    if (!page) return this.isOff(path) ? undefined : href;
    const anchor = hash && this.anchorOn(page, hash.slice(1));
    return anchor === undefined ? undefined : (typed ? page.path : "") + query + (anchor && `#${anchor}`);
  }

  /** The same for a link inside a sentence, which stays unless a person chose otherwise. */
  inSentence(href: string, here?: string): string | undefined {
    const path = href.replace(/(?<=.)\/?([?#].*)?$/, "").toLowerCase();
    const document = this.documentAt(path);
    const unlink =
      this.isOff(path) && Object.values(this.former).some((old) => old.document === document && old.unlink);
    return this.follow(href, here) ?? (unlink ? undefined : href);
  }

  /** The slug that a service has today, if it is on the site. */
  service(slug: string): string | undefined {
    const page = this.pageAt(servicePath(slug));
    return page?.placement.type === "service" ? page.address : undefined;
  }

  /** What is wrong with a slug that no service has ever had. */
  unknownService(slug: string): string | undefined {
    if (this.byPath.has(servicePath(slug)) || this.documentAt(servicePath(slug))) return undefined;
    const slugs = servicesOf(this.pages).map(({ slug }) => slug);
    return `should be one of ${slugs.join(", ")}, not "${slug}"`;
  }

  private documentAt(path: string): string | undefined {
    if (path.startsWith(`${paths.blog}/`) && !this.byId.has("page.blog")) return "page.blog";
    return filesOfPages[path] ?? this.former[path]?.document;
  }

  private pageAt(path: string): Page | undefined {
    return this.byPath.get(path) ?? this.byId.get(this.former[path]?.document ?? "");
  }

  private isOff(path: string): boolean {
    const document = this.documentAt(path);
    return !this.byPath.has(path) && document !== undefined && !this.byId.has(document);
  }

  private anchorOn({ sections }: Page, anchor: string): string | undefined {
    const shown = sections.filter(isShown);
    if (["main", "top"].includes(anchor) || shown.some(({ id }) => id === anchor)) return anchor;
    if (sections.some(({ id }) => id === anchor)) return undefined;
    // These have anchors within them, which are checked on publishing.
    if (shown.some(({ type }) => type === "policy" || kinds[type].island)) return anchor;
    if (!shown.some(({ type }) => type === "service-rows")) return undefined;
    const slug = this.service(anchor);
    const service = servicesOf(this.pages).find((service) => service.slug === slug || service.anchor === anchor);
    return service && anchorOf(service);
  }
}
