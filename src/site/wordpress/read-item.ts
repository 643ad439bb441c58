// One <item> of an export, from its elements' texts to what we use of it.
import { unescape as percentDecoded } from "node:querystring";
import { decodeHTML } from "entities";
import { writtenDay } from "~/domain/written-day";
import type { Item, OldSite } from "./items";

/** Texts by element, `meta:KEY` or `term:TAXONOMY`. */
export type Texts = Map<string, string[]>;

/** The rest, which is most of some exports, is never kept. */
export const usedMeta =
  /^(_thumbnail_id|_wp_attachment_image_alt|_wp_old_slug|footnotes|_yoast_wpseo_(title|metadesc|primary_category)|rank_math_(title|description|primary_category))$/;

export interface Channel extends OldSite {
  /** Names for readers, by login. */
  authors: Map<string, string>;
  /** Names by id. */
  categories: Map<string, string>;
}

/** WordPress keeps titles and excerpts as HTML. */
export function plainLine(html: string): string {
  const words = html
    .replace(/<(br|\/p|\/li|\/div|\/h\d)\b[^<>]*>|\[\/?(caption|gallery|embed|et_pb_|vc_|fusion_)[^[\]]*\]/gi, " ")
    .replace(/<\/?[a-z!][^<>]*>/gi, "");
  return decodeHTML(words).replace(/\s+/g, " ").trim();
}

/** Yoast's `%%title%%` and Rank Math's `%title%`. A text that needs any other is better left to the site's own. */
function filled(template: string, values: Record<string, string>): string {
  let isWhole = true;
  const text = plainLine(template).replace(/%%?([a-z_]{3,})%%?/g, (_mark, name: string) => {
    isWhole &&= Object.hasOwn(values, name);
    return values[name] ?? "";
  });
  return isWhole ? text.replace(/\s+/g, " ").replace(/^[ -]+|[ -]+$/g, "") : "";
}

/** The footnotes block is empty in the text, and its notes are kept beside it. */
function withFootnotes(html: string, stored: string): string {
  try {
    const notes = (JSON.parse(stored) as { content: string }[]).map(({ content }) => `<li>${content}</li>`);
    return html.replace("<!-- wp:footnotes /-->", () => `<ol>${notes.join("")}</ol>`);
  } catch {
    return html;
  }
}

function instant(written: string): string {
  const time = Date.parse(`${written.replace(" ", "T")}Z`);
  return time > 0 ? new Date(time).toISOString() : "";
}

export function readItem(texts: Texts, channel: Channel): Item {
  const all = (name: string): string[] => (texts.get(name) ?? []).map((text) => text.trim()).filter(Boolean);
  const first = (...names: string[]): string => names.flatMap(all)[0] ?? "";
  const [id, type, link, name] = [first("wp:post_id"), first("wp:post_type"), first("link"), first("wp:post_name")];
  const [title, excerpt] = [plainLine(first("title")), plainLine(first("excerpt:encoded"))];
  const publishedAt = instant(first("wp:post_date_gmt"));
  const main = channel.categories.get(first("meta:_yoast_wpseo_primary_category", "meta:rank_math_primary_category"));
  const categories = [...new Set(all("term:category").map(plainLine))]
    .filter((name) => !/^(all|uncategori[sz]ed|)$/i.test(name))
    .sort((a, b) => Number(b === main) - Number(a === main));
  const values = { title, excerpt, sep: "-", page: "", sitename: channel.title };
  const query = { page: "page_id", attachment: "attachment_id" }[type];
  const otherLinks = [
    ...["p", query ?? []].flat().map((name) => `${channel.address}/?${name}=${id}`),
    ...all("meta:_wp_old_slug").map((old) => {
      const at = name ? link.lastIndexOf(`/${name}`) : -1;
      return at < 0 ? link : `${link.slice(0, at)}/${old}${link.slice(at + 1 + name.length)}`;
    }),
  ];
  return {
    id,
    type,
    status: first("wp:status"),
    hasPassword: texts.get("wp:post_password")?.some(Boolean) ?? false,
    title,
    slug: percentDecoded(name),
    link,
    otherLinks: [...new Set(otherLinks)].filter((other) => other !== link),
    date: writtenDay(first("wp:post_date").slice(0, 10)) ?? (publishedAt || new Date().toISOString()).slice(0, 10),
    publishedAt,
    author: channel.authors.get(first("dc:creator")) ?? "",
    categories,
    tags: [...new Set(all("term:post_tag").map(plainLine))].filter(Boolean),
    excerpt,
    searchTitle: filled(first("meta:_yoast_wpseo_title", "meta:rank_math_title"), { ...values, sitename: "" }),
    description: filled(first("meta:_yoast_wpseo_metadesc", "meta:rank_math_description"), values),
    coverId: first("meta:_thumbnail_id"),
    parentId: first("wp:post_parent").replace(/^0$/, ""),
    html: withFootnotes(first("content:encoded"), first("meta:footnotes")),
    fileUrl: type === "attachment" ? first("wp:attachment_url", "guid") : "",
    alt: plainLine(first("meta:_wp_attachment_image_alt")),
  };
}
