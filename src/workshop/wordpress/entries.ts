// An export as the list of what an import brings: each post, page and file, with its old addresses.
import { open } from "node:fs/promises";
import { unescape as percentDecode } from "node:querystring";

import { decodeHTMLAttribute } from "entities";
import { limits } from "~/domain/limits";
import { slugify } from "~/domain/slugify";
import { articleSlug } from "~/site/articles/article-schema";
import { downloadTypes, extensionOf } from "~/site/downloads";
import { paths } from "~/site/paths";
import { type Item, Library, type OldSite, uploadKey } from "~/site/wordpress/items";
import { ExportRefusal, readExport } from "~/site/wordpress/read-export";
import type { Order } from "./convert";

interface Common {
  /** What it is known by in any export of that site. */
  source: string;
  title: string;
  /** Paths on the old site, the usual one first. */
  addresses: string[];
  state: "published" | "draft" | "skipped";
  notes: string[];
}

export interface FileEntry extends Common {
  kind: "file";
  /** Where to fetch it, the best first. */
  urls: string[];
  alt: string;
}

export interface TextEntry extends Common {
  kind: "post" | "page";
  slug: string;
  publishAt?: string;
  order: Omit<Order, "addresses">;
  /** For each address in its text, the `source` of the entry that it means or else its path on the old site. */
  refers: Record<string, string>;
}

type Redirect = { from: string; to: string };

export type Entry = FileEntry | TextEntry;

/** WordPress's own machinery, which nobody would look for in the report. */
const machinery = /^(attachment|nav_menu_item|revision|custom_css|customize_changeset|oembed_cache|wp_\w+|acf-.*)$/;
const addressesInText = /\b(src|href)\s*=\s*(?:"([^"]{1,2000})"|'([^']{1,2000})')|https?:\/\/[^\s"'<>[\]]{1,2000}/gi;
/** WPBakery writes a button's link as `link="url:https%3A%2F%2F…|title:…"`. */
const encodedLinks = /\burl:([^\s"'|\]]{1,2000})/g;
const longestSlug = limits.slugLength - 5;

const hostOf = (url: URL): string => url.host.replace(/^www\./, "");
const pathOf = ({ pathname, search }: URL): string => pathname.replace(/^\/+/, "/") + search;
const linkKey = (url: URL): string =>
  pathOf(url)
    .replace(/\/(?=\?|$)/, "")
    .toLowerCase();
const isPicture = ({ pathname }: URL): boolean => /\.(jpe?g|png|gif|webp|avif|svg)$/i.test(pathname);
const isDocument = ({ pathname }: URL): boolean => Object.hasOwn(downloadTypes, extensionOf(pathname));

function webAddress(written: string, base: string): URL | undefined {
  const url = written && URL.canParse(written, base) ? new URL(written, base) : undefined;
  if (url) url.hash = "";
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function standing({ type, status, hasPassword, publishedAt }: Item): Pick<TextEntry, "state" | "notes" | "publishAt"> {
  if (type !== "post" && type !== "page")
    return { state: "skipped", notes: [`It is a "${type}", and only posts and pages are brought over.`] };
  if (status === "trash") return { state: "skipped", notes: ["It was in the trash."] };
  if (hasPassword) return { state: "draft", notes: ["It had a password, so it stays a draft."] };
  if (status === "private") return { state: "draft", notes: ["It was private, so it stays a draft."] };
  if (status !== "future") return { state: status === "publish" ? "published" : "draft", notes: [] };
  return Date.parse(publishedAt) > Date.now()
    ? { state: "draft", notes: [], publishAt: publishedAt }
    : { state: "draft", notes: ["It was scheduled for a time that has passed. Publish it if it should be out."] };
}

class Survey {
  readonly files = new Map<string, FileEntry>();
  private readonly library = new Library();
  private readonly sourceAt = new Map<string, string>();
  private readonly host: string;

  constructor(
    private readonly site: OldSite,
    items: Item[],
  ) {
    this.host = hostOf(new URL(site.address));
    for (const item of items) this.library.add(item);
    for (const item of items)
      for (const url of this.linksOf(item)) this.sourceAt.set(linkKey(url), this.sourceOf(item));
  }

  private linksOf({ link, otherLinks }: Item): URL[] {
    return [link, ...otherLinks].flatMap((link) => webAddress(link, this.site.address) ?? []);
  }

  private sourceOf({ id, link, title, fileUrl }: Item): string {
    return webAddress(fileUrl, this.site.address)?.href ?? `${this.host} ${id || link || title}`;
  }

  /** The one entry for every copy of an upload. */
  private fileAt(url: URL): FileEntry {
    const upload = this.library.uploadAt(url.href);
    const isOwn = Boolean(upload) || hostOf(url) === this.host;
    const unsized = new URL(url.pathname.replace(/-\d+x\d+(?=\.\w+$)/, ""), url.origin);
    const best = webAddress(upload?.fileUrl ?? "", this.site.address) ?? (isOwn ? unsized : url);
    const file = this.files.get(best.href) ?? {
      kind: "file",
      source: best.href,
      title: best.href,
      addresses: [],
      state: "published",
      notes: [],
      urls: [],
      alt: (upload?.alt || upload?.title || "Picture from the old site").slice(0, limits.altLength),
    };
    file.urls = [...new Set([...file.urls, best.href, url.href])].slice(0, 3);
    if (isOwn) file.addresses = [...new Set([...file.addresses, best.pathname, url.pathname])];
    this.files.set(best.href, file);
    return file;
  }

  addUpload(item: Item): void {
    const url = webAddress(item.fileUrl, this.site.address);
    if (!url || !(isPicture(url) || isDocument(url))) return;
    const file = this.fileAt(url);
    file.addresses.push(...this.linksOf(item).slice(0, 1).map(pathOf));
  }

  private meaningOf(url: URL, isShown: boolean): string | undefined {
    const isOwn = hostOf(url) === this.host;
    const isFile = isPicture(url) || isDocument(url);
    if (isFile && (isShown || isOwn || this.library.uploadAt(url.href))) return this.fileAt(url).source;
    return isOwn ? (this.sourceAt.get(linkKey(url)) ?? pathOf(url)) : undefined;
  }

  entryOf(item: Item): TextEntry {
    const { site } = this;
    const { state, ...rest } = standing(item);
    const parts = state === "skipped" ? [] : this.library.partsFor(item);
    const text = [item, ...parts]
      .map(({ html, fileUrl }) => `${html} <a href="${fileUrl}">`)
      .join(" ")
      .replace(encodedLinks, (whole, link) => `${whole} href="${percentDecode(link)}"`);
    const links = this.linksOf(item);
    const refers: Record<string, string> = {};
    for (const [whole, name, ...quoted] of state === "skipped" ? [] : text.matchAll(addressesInText)) {
      const url = webAddress(decodeHTMLAttribute(quoted.find(Boolean) ?? whole), links[0]?.href ?? site.address);
      const source = url && this.meaningOf(url, name?.toLowerCase() === "src");
      if (!source) continue;
      refers[url.href] = source;
      if (this.files.has(source)) refers[uploadKey(url.href)] ??= source;
    }
    const name = articleSlug(item.slug) || articleSlug(item.title) || `${item.type} ${item.id}`;
    return {
      kind: item.type === "page" ? "page" : "post",
      source: this.sourceOf(item),
      title: item.title || "Untitled",
      addresses: [...new Set(links.map(pathOf))],
      slug: slugify(name.slice(0, longestSlug)),
      state,
      ...rest,
      order: { site, item: state === "skipped" ? { ...item, html: "" } : item, parts },
      refers,
    };
  }
}

/** WordPress's lists of posts, which an export does not name. */
function listRedirects({ address }: OldSite): Redirect[] {
  const folder = new URL(address).pathname.replace(/\/$/, "");
  const lists = ["category", "tag", "author"].map((name) => ({ from: `${folder}/${name}/*`, to: paths.blog }));
  return [...lists, { from: `${folder}/feed`, to: paths.feed }];
}

/** Writes a line of JSON for each entry to the file `into`, so that the server never holds them all. */
export async function wordpressEntries({
  path,
  into,
}: {
  path: string;
  into: string;
}): Promise<{ site: string; redirects: Redirect[] } | { refusal: string }> {
  const items: Item[] = [];
  let site: OldSite;
  try {
    site = await readExport(path, (item) => items.push(item));
  } catch (error) {
    if (error instanceof ExportRefusal) return { refusal: error.message };
    throw error;
  }
  const texts = items.filter(({ type, status }) => !machinery.test(type) && status !== "auto-draft");
  if (texts.length > limits.exportItems)
    return { refusal: "This export has far more posts than the site can hold. Export the latest years alone." };
  if (!site.address || !items.some(({ type }) => /^(post|page|attachment)$/.test(type)))
    return { refusal: "This export has no posts, pages or pictures. In WordPress, export All content." };

  const survey = new Survey(site, items);
  const file = await open(into, "w");
  try {
    const write = (entry: Entry): Promise<void> => file.appendFile(`${JSON.stringify(entry)}\n`);
    // What was published has the first choice of addresses, and the files that texts use the first claim to room.
    const rank = ({ status }: Item): number => Number(status !== "publish");
    for (const item of texts.sort((a, b) => rank(a) - rank(b))) await write(survey.entryOf(item));
    for (const item of items) survey.addUpload(item);
    for (const entry of survey.files.values()) await write(entry);
  } finally {
    await file.close();
  }
  return { site: site.address, redirects: listRedirects(site) };
}
