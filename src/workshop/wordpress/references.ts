// What one text shows and links to: each address that it needs, what that becomes, and what a person should be told.
import { downloadTypes, extensionOf } from "~/site/downloads";
import { type Addresses, type Item, Library, type Need, type OldSite, type Part } from "~/site/wordpress/items";

export interface Order {
  site: OldSite;
  item: Item;
  /** From `Library.partsFor`. */
  parts: Part[];
  addresses: Addresses;
}

export const isPictureFile = (url: string): boolean => /\.(jpe?g|png|gif|webp|avif|svg)([?#]|$)/i.test(url);
const hostOf = (url: string): string => (URL.canParse(url) ? new URL(url).host.replace(/^www\./, "") : "");

export class References {
  readonly library: Library;
  readonly needs = new Map<string, Need>();
  readonly notes = new Set<string>();

  constructor(private readonly order: Order) {
    this.library = new Library(order.parts);
  }

  note(sentence: string): void {
    this.notes.add(sentence);
  }

  /** The ids of the pictures that were uploaded to a post, which is what a gallery shows unless it lists others. */
  picturesOf(postId = this.order.item.id): string[] {
    return this.order.parts.flatMap(({ id, parentId, fileUrl }) =>
      parentId === postId && isPictureFile(fileUrl) ? id : [],
    );
  }

  /** As a browser on the old page read it, except that `www.example.com` is taken as it was meant. */
  whole(typed: string): URL | undefined {
    const { site, item } = this.order;
    const address = typed.trim().replace(/^(?=www\.|[\w-]+\.(com|org|net|gov|edu)(\/|$))/i, "https://");
    const base = /^https?:/.test(item.link) && URL.canParse(item.link) ? item.link : `${site.address}/`;
    return URL.canParse(address, base) ? new URL(address, base) : undefined;
  }

  isPageOfUpload(typed: string): boolean {
    const url = this.whole(typed)?.href;
    return this.order.parts.some(({ link }) => link === url || link === `${url}/`);
  }

  private isOwn(url: string): boolean {
    return hostOf(url) === hostOf(this.order.site.address) || Boolean(this.upload(url));
  }

  /** Another site may have a file of the same name. A cache of the old site has that site's name in its addresses. */
  private upload(url: string): Part | undefined {
    const upload = this.library.uploadAt(url);
    const hosts = [this.order.site.address, upload?.fileUrl ?? ""].map(hostOf);
    return hosts.some((host) => host && url.includes(host)) ? upload : undefined;
  }

  private need(kind: Need["kind"], typed: string, alt = ""): string | undefined {
    const url = this.upload(typed)?.fileUrl ?? typed;
    if (!this.needs.get(url)?.alt) this.needs.set(url, { kind, url, own: this.isOwn(url), alt });
    return this.order.addresses[url];
  }

  /** Our copy, and the best description that there is. */
  picture(typed: string, ownAlt = "", caption = ""): { src: string; alt: string } | undefined {
    const url = this.whole(typed)?.href.replace(/#.*/, "") ?? "";
    const upload = this.upload(url);
    // An upload's title is its file's name until someone changes it.
    const title = /^\p{L}+( \p{L}+)+$/u.test(upload?.title ?? "") ? upload?.title : "";
    const alt = (
      ownAlt ||
      upload?.alt ||
      caption ||
      upload?.excerpt ||
      title ||
      this.order.item.title ||
      "Picture"
    ).slice(0, 250);
    const isFetched = /^https?:/.test(url);
    const src = isFetched && this.need("picture", url, alt);
    if (!src)
      this.note(
        isFetched ? `The picture ${url} is left out.` : "A picture that had no address of its own is left out.",
      );
    return src ? { src, alt } : undefined;
  }

  /** Where a link leads now, if anywhere. Our headings have anchors of their own, so the old site's are dropped. */
  link(typed: string): string | undefined {
    const whole = this.whole(typed);
    if (!whole || !/^(https?|mailto|tel):$/.test(whole.protocol)) return undefined;
    const url = whole.href.replace(/#.*/, "");
    if (!whole.host) return /^(mailto|tel):/.test(url) ? url : undefined;
    if (!this.isOwn(url)) return whole.href;
    const isDocument = Object.hasOwn(downloadTypes, extensionOf(whole.pathname));
    const ours = this.need(isPictureFile(url) ? "picture" : isDocument ? "document" : "link", url);
    // Uploads on a host of their own outlive the old site.
    if (!ours && hostOf(url) !== hostOf(this.order.site.address)) return whole.href;
    if (!ours) this.note(`The link to ${url} leads to nothing here, so only its words are kept.`);
    return ours;
  }
}
