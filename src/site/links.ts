// A link is stored as an address and read as a reference to a document, so it follows its page through a move.
import { isShown, kinds } from "~/sections/section";
import { anchorOf, type Page, servicesOf } from "./pages";
import { paths, servicePath } from "./paths";

/** What was chosen when a page came off the site. */
export interface Leaving {
  /** Where its addresses lead. With none, they answer 404. */
  redirectTo?: string;
  /** Sentences lose their links to it, even if its addresses lead somewhere. */
  unlink?: boolean;
}

/** The addresses that pages and articles have had. */
export type FormerAddresses = Readonly<Record<string, Leaving & { document: string }>>;

/** Files that come and go with a page. */
export const filesOfPages: Record<string, string> = {
  [paths.capabilityDocument]: "page.capability",
  [paths.printableQuoteForm]: "page.quote",
  [paths.feed]: "page.blog",
};

function partsOf(href: string): { path?: string; query: string; hash: string } {
  const [, path, query = "", hash = ""] = /^(\/[^?#]*)?(\?[^#]*)?(#.+)?$/.exec(href) ?? [];
  return { path: path?.toLowerCase().replace(/(?<=.)\/$/, ""), query, hash };
}

/** A page, or an article, which has no sections. */
type Target = Pick<Page, "id" | "path"> & Partial<Page>;

export class Links {
  private readonly byPath: Map<string, Target>;
  private readonly byId: Map<string, Target>;
  private readonly leavings: Map<string, Leaving>;

  constructor(
    private readonly pages: Page[],
    private readonly former: FormerAddresses = {},
    articles: Target[] = [],
  ) {
    const targets = [...articles, ...pages];
    this.byPath = new Map(targets.map((page) => [page.path, page]));
    this.byId = new Map(targets.map((page) => [page.id, page]));
    this.leavings = new Map(Object.values(former).map((entry) => [entry.document, entry]));
  }

  /** Where a link on the page at `here` leads today. Nowhere, if its page is off the site or its section is gone. */
  follow(href: string, here?: string): string | undefined {
    const { path: typed, query, hash } = partsOf(href);
    const path = typed ?? (hash && here);
    if (!path) return href;
    const page = this.pageAt(path);
    if (!page) return this.isOff(path) ? undefined : href;
    const anchor = hash && this.anchorOn(page, hash.slice(1));
    return anchor === undefined ? undefined : (typed ? page.path : "") + query + (anchor && `#${anchor}`);
  }

  /** The same for a link inside a sentence, which leads wherever a visit would, unless a person chose to unlink it. */
  inSentence(href: string, here?: string): string | undefined {
    return this.follow(href, here) ?? this.visit(href, ({ unlink }) => !unlink);
  }

  /** Where a visit ends, past each page that is off the site and `leadsOn`. */
  visit(href: string, leadsOn = (_leaving: Leaving): boolean => true, passed: Leaving[] = []): string | undefined {
    const { path, query, hash } = partsOf(href);
    if (!path) return hash ? undefined : href;
    if (!this.isOff(path)) return this.follow(href) ?? this.follow(path + query);
    const leaving = this.leavings.get(String(this.documentAt(path)));
    if (!leaving?.redirectTo || passed.includes(leaving) || !leadsOn(leaving)) return undefined;
    return this.visit(leaving.redirectTo, leadsOn, [...passed, leaving]);
  }

  /** Whether a path belongs to something that is off the site. */
  isOff(path: string): boolean {
    const document = this.documentAt(path);
    return !this.byPath.has(path) && document !== undefined && !this.byId.has(document);
  }

  /** The slug that a service has today, if it is on the site. */
  service(slug: string): string | undefined {
    const page = this.pageAt(servicePath(slug));
    return page?.placement?.type === "service" ? page.address : undefined;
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

  private pageAt(path: string): Target | undefined {
    return this.byPath.get(path) ?? this.byId.get(this.former[path]?.document ?? "");
  }

  private anchorOn({ sections }: Target, anchor: string): string | undefined {
    if (!sections) return anchor;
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
