// What a WordPress export holds, as plain data.
import { unescape as percentDecoded } from "node:querystring";

export interface OldSite {
  title: string;
  /** Its home page, with no slash at the end. */
  address: string;
}

/** A post, a page, an upload or anything else. What it does not have is empty. */
export interface Item {
  id: string;
  /** Such as `post`, `page`, `attachment` or `nav_menu_item`. */
  type: string;
  /** Such as `publish`, `future`, `draft`, `pending`, `private` or `trash`. One with a password says `publish`. */
  status: string;
  hasPassword: boolean;
  /** Plain words, as are the categories, tags, author, excerpt, search title, description and `alt`. */
  title: string;
  /** Decoded, and not always fit for an address here. */
  slug: string;
  link: string;
  /** Whole addresses that also led to it: `/?p=ID`, and those with its former slugs. */
  otherLinks: string[];
  /** The day that the old site showed, such as 2026-09-30. */
  date: string;
  /** The same as an ISO instant. A draft may have none. */
  publishedAt: string;
  author: string;
  /** The main one is first. */
  categories: string[];
  tags: string[];
  /** Of an upload, its caption. */
  excerpt: string;
  /** From Yoast or Rank Math. */
  searchTitle: string;
  description: string;
  coverId: string;
  parentId: string;
  html: string;
  /** Where an upload's file is. */
  fileUrl: string;
  alt: string;
}

/** What a text may show by number: uploads, and the blocks that several posts share. */
export type Part = Pick<Item, "id" | "parentId" | "link" | "title" | "excerpt" | "html" | "fileUrl" | "alt">;

/** Something that a text shows or links to. */
export interface Need {
  /** A link to a picture's file is a `picture` too. */
  kind: "picture" | "document" | "link";
  /** Whole, and with no `#`. */
  url: string;
  /** It is on the old site. */
  own: boolean;
  /** For a picture, the best description that the text has. */
  alt: string;
}

/**
 * Ours for each need's `url`, such as `/pictures/ID`, `/files/NAME` or `/blog/SLUG`. With none, a link to another site
 * stays, a link to the old one leaves its words, and a picture is left out.
 */
export type Addresses = Record<string, string | undefined>;

/** The same for every copy of an upload: resized, scaled, edited, or served by another host. */
export function uploadKey(url: string): string {
  const path = percentDecoded(url.replace(/[?#].*/s, "").replace(/^(https?:)?\/\/[^/]*/i, ""));
  return path
    .replace(/^.*\/uploads(\/sites\/\d+)?(?=\/)/, "")
    .replace(/(-\d+x\d+|-scaled|-rotated|-e\d{10,13}){1,4}(?=\.\w+$)/, "");
}

/** An export's uploads and shared blocks. */
export class Library {
  private readonly byId = new Map<string, Part>();
  private readonly byFile = new Map<string, Part[]>();
  private readonly byParent = new Map<string, Part[]>();

  constructor(parts: Part[] = []) {
    for (const part of parts) this.index(part);
  }

  /** Passes over any other item. */
  add({ type, id, parentId, link, title, excerpt, html, fileUrl, alt, status }: Item): void {
    if (type === "attachment" ? fileUrl : type === "wp_block" && status === "publish")
      this.index({ id, parentId, link, title, excerpt, html: fileUrl ? "" : html, fileUrl, alt });
  }

  private index(part: Part): void {
    const { id, fileUrl, parentId } = part;
    this.byId.set(id, part);
    if (!fileUrl) return;
    const file = (index: Map<string, Part[]>, key: string): unknown =>
      index.get(key)?.push(part) ?? index.set(key, [part]);
    file(this.byFile, uploadKey(fileUrl));
    file(this.byParent, parentId);
  }

  withId(id: string): Part | undefined {
    return this.byId.get(id);
  }

  /** The upload of which an address is the file, or a copy. Two uploads may differ only in a size that is in their names. */
  uploadAt(url: string): Part | undefined {
    const uploads = this.byFile.get(uploadKey(url)) ?? [];
    const stem = (address: string): string => address.replace(/[?#].*/s, "").replace(/^.*\/|(-scaled)?\.\w+$/g, "");
    return uploads
      .filter(({ fileUrl }) => percentDecoded(stem(url)).startsWith(percentDecoded(stem(fileUrl))))
      .sort((a, b) => stem(b.fileUrl).length - stem(a.fileUrl).length)
      .concat(uploads)[0];
  }

  /** Those that an item may mean, so that its conversion need not be handed them all. */
  partsFor({ id, html, coverId }: Item): Part[] {
    const named = (text: string): Part[] => [...new Set(text.match(/\d+/g))].flatMap((id) => this.withId(id) ?? []);
    const parts = named(`${coverId} ${html}`);
    const files = html.match(/\/[^\s"'<>[\]]{1,500}\.\w{3,4}\b/g) ?? [];
    parts.push(...files.flatMap((url) => this.uploadAt(url) ?? []));
    return [...new Set([...parts, ...parts.flatMap((part) => named(part.html)), ...(this.byParent.get(id) ?? [])])];
  }
}
