// A WordPress post or page as one of our documents. Asked once with no addresses, it says what it needs.
import { slugify } from "~/domain/slugify";
import { type ArticleData, articleSlug } from "~/site/articles/article-schema";
import { Mistakes } from "~/site/mistakes";
import { pageFromTemplate } from "~/site/page-templates";
import type { PictureRef } from "~/site/pictures";
import type { PageDocument } from "~/site/schemas/page";
import type { Need } from "~/site/wordpress/items";
import { inTime } from "../read-text";
import { all, headings, wordsOf } from "./dom";
import { pageSections, sceneAt } from "./page-sections";
import { type Order, References } from "./references";
import { shownHtml } from "./shown-html";
import { tidy } from "./tidy";
import { asWords, toMarkdown } from "./to-markdown";

export type { Order };

interface Converted<Data> {
  data: Data;
  /** The cover is among them. */
  needs: Need[];
  /** Sentences on what a person should look at. */
  notes: string[];
}

interface Reading {
  title: string;
  body: HTMLElement;
  cover?: PictureRef;
  references: References;
}

const mostTags = 24;
const longestLead = 300;

const shortened = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\s,;:.]+\S*$/, "")}…` : text;

/** Throws `Mistakes` for a text that cannot be read at all, or not in time. */
function convert<Data>(order: Order, write: (reading: Reading) => Data): Converted<Data> {
  const converted = inTime("body", () => {
    const { item } = order;
    const references = new References(order);
    const coverUrl = references.library.withId(item.coverId)?.fileUrl;
    const cover = coverUrl ? references.picture(coverUrl) : undefined;
    const body = tidy(shownHtml(item.html, references), references);
    const [first] = all(body, headings);
    // Builders hide the theme's title, and repeat it.
    if (first && !first.id && wordsOf(first) === item.title && wordsOf(body).startsWith(item.title)) first.remove();
    const opening = all(body, `p,${headings}`).map(wordsOf).find(Boolean) ?? wordsOf(body);
    const title = asWords(item.title || shortened(opening, 60) || "Untitled");
    const data = write({ title, body, cover: cover && sceneAt(cover.src), references });
    return { data, needs: [...references.needs.values()], notes: [...references.notes] };
  });
  if ("mistakes" in converted) throw new Mistakes(converted.mistakes);
  return converted;
}

/** It has no `slug`: its document's key is its address. */
export function wordpressArticle(order: Order): Converted<ArticleData> {
  const { date, categories, ...item } = order.item;
  return convert(order, ({ title, body, cover, references }) => {
    if (!wordsOf(body) && !body.querySelector("img")) {
      references.note("It had no text, so its summary or title stands in for one.");
      body.textContent = item.excerpt || title;
    }
    const category = categories.find((name) => !["", "all"].includes(slugify(name)));
    const tags = [...new Set([...categories, ...item.tags])].filter((name) => name !== category);
    const excerpt = asWords(item.description || item.excerpt);
    return {
      title,
      date,
      body: toMarkdown(body),
      ...(excerpt && { excerpt }),
      ...(cover && { scene: cover }),
      ...(category && { category }),
      ...(item.author && { author: asWords(item.author) }),
      ...(tags.length > 0 && { tags: tags.slice(0, mostTags).map(asWords) }),
    };
  });
}

export function wordpressPage(order: Order): Converted<PageDocument> {
  const { site, item } = order;
  return convert(order, ({ title, body, cover, references }) => {
    const opening = all(body, "p").find(wordsOf);
    const words = wordsOf(opening);
    const leads =
      !item.excerpt &&
      words.length <= longestLead &&
      wordsOf(body).startsWith(words) &&
      !opening?.querySelector("a,img,br");
    if (leads) opening?.remove();
    const lead = asWords((leads && words) || item.excerpt || item.description || site.title || title);
    const sections = pageSections(body, title, references);
    if (sections.length === 0 && !words)
      references.note("It had no text of its own. Write some, or take it off the site.");
    const { meta } = pageFromTemplate("plain", title);
    return {
      hero: { eyebrow: asWords(site.title) || title, title, lead },
      sections,
      placement: { type: "page", footer: "no", search: "yes" },
      address: articleSlug(item.slug) || articleSlug(title) || `page-${slugify(item.id) || "new"}`,
      meta: {
        ...meta,
        title: asWords(item.searchTitle) || title,
        description: asWords(item.description || item.excerpt || shortened(words, 160)) || lead,
        scene: cover ?? meta.scene,
      },
    };
  });
}
