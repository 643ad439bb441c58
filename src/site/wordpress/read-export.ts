// Reads a WordPress export (WXR) a piece at a time, so that its size costs no memory.
import { createReadStream } from "node:fs";
import { TextDecoder } from "node:util";
import { SaxesParser } from "saxes";
import type { Item, OldSite } from "./items";
import { type Channel, plainLine, readItem, type Texts, usedMeta } from "./read-item";

/** Its message is for the person who chose the file. */
export class ExportRefusal extends Error {}

const howToExport = "In WordPress, choose Tools, Export, All content, and use the .xml file that it gives you.";
const refusals = {
  noExport: `This file is not a WordPress export. ${howToExport}`,
  packed: "This is a ZIP or other packed file. Unpack it, and choose the .xml file inside.",
  cutShort:
    "This export is cut short: its end is missing. Export it from WordPress again, and let the download finish.",
  entities: `This file declares XML entities or a document type, which a WordPress export never does. ${howToExport}`,
  tooLarge: "One entry in this export holds more than 16 MB of text. Remove it in WordPress, and export again.",
};
const longestText = 16 * 1024 * 1024;
const deepest = 50;

/** WordPress writes whatever was pasted into a post, though XML forbids these. */
const forbidden = /(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/gu;

function decoderFor(start: Buffer): TextDecoder {
  const head = start.toString("latin1", 0, 200);
  if (head.startsWith("PK") || head.startsWith("\x1f\x8b")) throw new ExportRefusal(refusals.packed);
  const marked = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[head.slice(0, 2)];
  const declared = /^\s*<\?xml[^>]*encoding=["'](iso-8859-(?:[2-8]|1[35]?)|windows-125[0-8])["']/i.exec(head)?.[1];
  return new TextDecoder(marked ?? declared ?? "utf-8");
}

/** The file's text from its first XML on. A plugin may have printed blank lines or a warning before that. */
async function* textOf(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of createReadStream(path)) {
    const isFirst = !decoder;
    decoder ??= decoderFor(bytes);
    const text = decoder.decode(bytes, { stream: true }).replace(forbidden, "");
    if (!isFirst) {
      yield text;
      continue;
    }
    const root = text.search(/<rss[\s>]/);
    if (/<!(ENTITY|DOCTYPE\s+rss)/.test(root < 0 ? text : text.slice(0, root)))
      throw new ExportRefusal(refusals.entities);
    if (root < 0) throw new ExportRefusal(refusals.noExport);
    // The lines are kept so that a message can name one.
    yield text.slice(0, root).replace(/[^\n]/g, "") + text.slice(root);
  }
}

class ExportParser {
  readonly channel: Channel = { title: "", address: "", authors: new Map(), categories: new Map() };
  /** Those that are whole and not yet taken. */
  readonly items: Item[] = [];
  isExport = false;
  hasEnded = false;
  private readonly xml = new SaxesParser();
  private readonly open: string[] = [];
  private texts: Texts = new Map();
  private text = "";
  private metaKey = "";
  private lastEntryEnd = 0;

  constructor() {
    const gather = (text: string): void => {
      this.text += text;
    };
    this.xml.on("text", gather);
    this.xml.on("cdata", gather);
    this.xml.on("opentag", ({ name }) => {
      this.text = "";
      if (this.open.push(name) > deepest) throw new ExportRefusal(refusals.noExport);
    });
    this.xml.on("closetag", ({ attributes }) => this.close(attributes));
    this.xml.on("error", ({ message }) => {
      // HTML's own, such as &nbsp;, stay in the text and are read with it. After the end, a plugin may print anything.
      if (this.hasEnded || message.includes("undefined entity")) return;
      if (message.includes("doctype")) throw new ExportRefusal(refusals.entities);
      const damaged = `This export is damaged or cut short near line ${this.xml.line}. Export it from WordPress again.`;
      throw new ExportRefusal(this.isExport ? damaged : refusals.noExport);
    });
  }

  write(text: string): void {
    this.xml.write(text);
    if (this.xml.position - this.lastEntryEnd > longestText) throw new ExportRefusal(refusals.tooLarge);
  }

  private keep(name: string): void {
    // A copy, since a slice would hold the whole piece of the file in memory, comments and all.
    const text = structuredClone(this.text);
    if (!this.texts.get(name)?.push(text)) this.texts.set(name, [text]);
  }

  private close(attributes: Record<string, string>): void {
    const [, , entry, field, part] = this.open;
    this.open.pop();
    if (field === "wp:comment") this.lastEntryEnd = this.xml.position;
    else if (part === "wp:meta_key") this.metaKey = this.text.trim();
    else if (part === "wp:meta_value" && usedMeta.test(this.metaKey)) this.keep(`meta:${this.metaKey}`);
    else if (field && !part) this.keep(field === "category" ? `term:${attributes.domain ?? "category"}` : field);
    else if (entry && !field) this.closeEntry(entry);
    else if (this.open.length === 0) this.hasEnded = true;
    this.text = "";
  }

  private closeEntry(entry: string): void {
    const { channel, texts } = this;
    const first = (name: string): string => plainLine(texts.get(name)?.[0] ?? "");
    const address = this.text.trim().replace(/\/$/, "");
    if (entry === "wp:wxr_version") this.isExport = true;
    if (entry === "title") channel.title = plainLine(this.text);
    if (/^(link|wp:base_blog_url)$/.test(entry) && /^https?:/.test(address) && URL.canParse(address))
      channel.address = address;
    if (entry === "wp:category") channel.categories.set(first("wp:term_id"), first("wp:cat_name"));
    // A name that is only the login says nothing to a reader.
    if (entry === "wp:author" && first("wp:author_display_name") !== first("wp:author_login"))
      channel.authors.set(first("wp:author_login"), first("wp:author_display_name"));
    if (entry === "item") {
      if (!this.isExport || !channel.address) throw new ExportRefusal(refusals.noExport);
      this.items.push(readItem(texts, channel));
    }
    this.texts = new Map();
    this.lastEntryEnd = this.xml.position;
  }
}

/**
 * Hands each item to `take`, in the file's order, or throws an `ExportRefusal`. That may come after the last item, so
 * act on none until this has returned.
 */
export async function readExport(path: string, take: (item: Item, site: OldSite) => unknown): Promise<OldSite> {
  const parser = new ExportParser();
  const site = (): OldSite => ({ title: parser.channel.title, address: parser.channel.address });
  for await (const text of textOf(path)) {
    parser.write(text);
    for (const item of parser.items.splice(0)) await take(item, site());
    if (parser.hasEnded) break;
  }
  if (!parser.isExport) throw new ExportRefusal(refusals.noExport);
  if (!parser.hasEnded) throw new ExportRefusal(refusals.cutShort);
  return site();
}
