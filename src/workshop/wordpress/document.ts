import { uploadKey } from "~/site/wordpress/items";
import { wordpressArticle, wordpressPage } from "./convert";
import type { TextEntry } from "./entries";

interface Placed {
  entry: TextEntry;
  path: string;
  /** Our address for each thing that the entry refers to, if it has one. */
  places: Record<string, string>;
}

export function wordpressDocument({ entry, path, places }: Placed): { data: object; notes: string[] } {
  const { kind, order, refers } = entry;
  const convert = kind === "page" ? wordpressPage : wordpressArticle;
  const addresses = Object.fromEntries(
    convert({ ...order, addresses: {} }).needs.map(({ url, kind }) => [
      url,
      places[refers[url] ?? (kind === "link" ? "" : String(refers[uploadKey(url)]))],
    ]),
  );
  const { data, notes } = convert({ ...order, addresses });
  return { data: kind === "page" ? { ...data, address: path.slice(1) } : data, notes };
}
