// A WordPress post or page as one of our documents. Asked once with no addresses, it says what it needs.
import { autop } from "@wordpress/autop";
import type { ArticleData } from "~/site/articles/article-schema";
import { pageFromTemplate } from "~/site/page-templates";
import type { PageDocument } from "~/site/schemas/page";
import type { Addresses, Item, Need, OldSite, Part } from "~/site/wordpress/items";
import { htmlToMarkdown } from "../html-to-markdown";

export interface Order {
  site: OldSite;
  item: Item;
  /** From `Library.partsFor`. */
  parts: Part[];
  addresses: Addresses;
}

export interface Converted<Data> {
  data: Data;
  /** The cover is among them. */
  needs: Need[];
  /** Sentences on what a person should look at. */
  notes: string[];
}

/** It has no `slug`: its document's key is its address. */
export function wordpressArticle({ item }: Order): Converted<ArticleData> {
  return { data: { title: item.title, date: item.date, body: htmlToMarkdown(autop(item.html)) }, needs: [], notes: [] };
}

export function wordpressPage({ item }: Order): Converted<PageDocument> {
  return { data: pageFromTemplate("plain", item.title), needs: [], notes: [] };
}
