import type { OutgoingHttpHeaders } from "node:http";
import { LRUCache } from "lru-cache";
import { endOfDayIn } from "~/domain/calendar";
import { colorsIn, colorsParameter, paletteOf } from "~/site/palette";
import { paths } from "~/site/paths";
import type { Site } from "~/site/site";
import {
  type Audience,
  comingSoonRoutes,
  type PageRoute,
  type RenderSettings,
  renderPage,
  routesOf,
} from "~/web/for-server";
import type { Workshop } from "~/workshop/for-server";
import { pagePolicy } from "../http/content-security-policy";
import { networkOf } from "../limits/rate-limit";
import type { PictureFiles } from "../pictures/picture-files";
import { type PreparedReply, prepareReply } from "./prepared-reply";
import type { Content, Resource } from "./resource";
import { resources } from "./resources";
import { type WorkshopFile, workshopFiles } from "./workshop-files";

// Room for the shipped site and its busiest articles. A crawl of a thousand more must not fill the memory.
const keptReplies = 150;

/** Renders each page and resource of one site once. Keys come from the site, never from a request, so it cannot grow. */
export class PageCache {
  private readonly entries = new LRUCache<string, { reply: Promise<PreparedReply>; expiresAt: number }>({
    max: keptReplies,
  });
  private readonly addresses: Map<string, PageRoute | Resource | WorkshopFile>;
  readonly routes: PageRoute[];
  private readonly byDocument: Map<string | undefined, PageRoute>;
  /** The most specific first. */
  private readonly fallbacks: PageRoute[];
  private readonly byAudience: Partial<Record<Audience, PageCache>> = {};

  constructor(
    private readonly site: Site,
    private readonly settings: RenderSettings,
    private readonly baseHeaders: OutgoingHttpHeaders,
    private readonly workshop: Workshop,
    private readonly pictures: PictureFiles,
  ) {
    const routes = settings.audience === "stranger" ? comingSoonRoutes(site) : routesOf(site);
    this.routes = routes;
    this.byDocument = new Map(routes.toReversed().map((route) => [route.document, route]));
    const pages = routes.filter((route) => !route.fallbackUnder);
    // Some files come off the site with their page.
    const files = [...resources, ...workshopFiles(site, routes)].filter(({ path }) => site.links.follow(path));
    this.addresses = new Map([...pages, ...files].map((entry) => [entry.path, entry]));
    this.fallbacks = routes
      .filter((route) => route.fallbackUnder)
      .sort((a, b) => Number(b.fallbackUnder?.length) - Number(a.fallbackUnder?.length));
  }

  /** The same site as it is shown while Coming Soon is on. */
  for(audience?: Audience): PageCache {
    if (!audience) return this;
    const { site, settings, baseHeaders, workshop, pictures } = this;
    this.byAudience[audience] ??= new PageCache(site, { ...settings, audience }, baseHeaders, workshop, pictures);
    return this.byAudience[audience];
  }

  has(path: string): boolean {
    return this.addresses.has(path) || Object.hasOwn(this.site.downloads, path);
  }

  /** What is at an address or, failing that, the page that says nothing is. */
  at(path: string, search: string, visitor?: { ip: string }): Promise<PreparedReply> {
    const entry = this.addresses.get(path) ?? this.fallbackFor(path);
    if ("order" in entry) return this.fromWorkshop(entry, visitor && networkOf(visitor.ip));
    if ("make" in entry) return this.resource(entry, search);
    return this.page(entry, entry.variants?.(new URLSearchParams(search)));
  }

  /** A version of a page that no query asks for, such as the answer to its form. */
  variant(path: string, variant: string): Promise<PreparedReply> {
    return this.page(this.addresses.get(path) as PageRoute, variant);
  }

  routeOf(document: string): PageRoute | undefined {
    return this.byDocument.get(document);
  }

  /** A page's HTML without its styles, which take most of the time. Nothing, for what is not a page. */
  markupAt(path: string): string | undefined {
    const route = this.routes.find((route) => route.path === path);
    return (
      route &&
      renderPage(this.site, route, { ...this.settings, assets: { ...this.settings.assets, styles: { href: "/" } } })
        .html
    );
  }

  /** A page for the editor to frame. It is not kept, and runs nothing, so its forms send nothing and it counts no visit. */
  preview(at: string | PageRoute): { html: string; policy: string } {
    const route = typeof at === "string" ? (this.routes.find(({ path }) => path === at) ?? this.fallbackFor("/")) : at;
    const page = renderPage(
      this.site,
      { ...route, island: undefined, frames: [] },
      { ...this.settings, assets: { ...this.settings.assets, siteScripts: [] } },
    );
    return {
      html: page.html,
      policy: pagePolicy(page, undefined, this.settings.captcha.provider).replace(
        "frame-ancestors 'none'",
        "frame-ancestors 'self'",
      ),
    };
  }

  private fallbackFor(path: string): PageRoute {
    return this.fallbacks.find(({ fallbackUnder = "" }) => path.startsWith(fallbackUnder)) as PageRoute;
  }

  /** A preview, or a page from an instance that is a moment ahead, may ask for a drawing in other colors. */
  private async resource({ path, make }: Resource, search: string): Promise<PreparedReply> {
    const { site, settings } = this;
    const colors =
      path.startsWith("/art/") && !search.endsWith(colorsParameter(site.documents.brand)) && colorsIn(search);
    if (!colors) return this.remember(path, () => make(site, settings));
    const content = await make({ ...site, palette: paletteOf(colors) }, settings);
    return prepareReply({ ...content, once: true }, this.baseHeaders);
  }

  private page(route: PageRoute, variant?: string): Promise<PreparedReply> {
    return this.remember(variant === undefined ? route.path : `${route.path}?${variant}`, () => {
      const rendered = renderPage(this.site, route, this.settings, variant);
      return {
        type: "text/html; charset=utf-8",
        body: rendered.html,
        status: route.fallbackUnder ? 404 : 200,
        headers: {
          "content-security-policy": pagePolicy(rendered, route.island, this.settings.captcha.provider),
          ...(route.path === paths.admin && { "cache-control": "no-store", link: this.panelPreloads(variant) }),
        },
      };
    });
  }

  /** In a header, they are asked for before the page itself has arrived. */
  private panelPreloads(section?: string): string {
    const files = this.settings.assets.filesOf?.("admin", ...(section ? [section] : [])) ?? [];
    return files.map((file) => `<${file}>; rel=modulepreload`).join(", ");
  }

  /** Not remembered here: the workshop keeps its own results, within a limit and from one site to the next. */
  private async fromWorkshop({ type, headers, order }: WorkshopFile, network?: string): Promise<PreparedReply> {
    const body = await order({ make: (name, input) => this.workshop.make(name, input, network) }, this.pictures);
    return prepareReply({ type, headers, body }, this.baseHeaders);
  }

  private remember(key: string, make: () => Content | Promise<Content>): Promise<PreparedReply> {
    const known = this.entries.get(key);
    if (known && known.expiresAt > Date.now()) return known.reply;
    // The announcement, the footer's year and the expiry in security.txt all depend on the date.
    const expiresAt = endOfDayIn(this.site.company.timeZone, Date.now());
    const reply = Promise.resolve(make()).then((content) => prepareReply(content, this.baseHeaders));
    this.entries.set(key, { reply, expiresAt });
    reply.catch(() => this.entries.delete(key));
    return reply;
  }
}
