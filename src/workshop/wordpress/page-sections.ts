// A page's running text cannot hold headings, pictures or tables, so each of those starts a section.
import { limits } from "~/domain/limits";
import type { Section } from "~/sections/section";
import { table as tableSchema } from "~/site/field-groups";
import type { PictureRef } from "~/site/pictures";
import { videoAt } from "~/site/video";
import { all, create, headings, rename, replace, unwrap, wordsOf } from "./dom";
import type { References } from "./references";
import { flattenTable } from "./tidy";
import { asWords, toMarkdown } from "./to-markdown";

type Feature =
  | Pick<Section & { type: "table" }, "type" | "table">
  | { type: "picture"; scene: PictureRef }
  | { type: "video"; address: string };

interface Passage {
  title: string;
  text: HTMLElement;
  feature?: Feature;
}

export const sceneAt = (src: string): PictureRef => `picture:${/^\/pictures\/(\w+)/.exec(src)?.[1]}`;
const lineOf = (node?: Node | null): string => asWords(wordsOf(node));

/** Leaves what only a section can show at the top level, and makes the rest running text. */
function flatten(body: HTMLElement): void {
  for (const listing of all(body, "pre")) {
    const lines = listing.textContent.split("\n").filter((line) => line.trim());
    replace(listing, create(body, "p", ...lines.flatMap((line) => [create(body, "code", line), create(body, "br")])));
  }
  for (const heading of all(body, headings)) if (heading.closest("li,dl,blockquote")) rename(heading, "p");
  for (const table of all(body, "table"))
    if (table.closest("li,dl") || table.querySelector("a,img")) flattenTable(table);
  for (const rule of all(body, "hr")) rule.remove();
  for (const box of all(body, "blockquote,div,section,article,aside,figure,header,footer,main,nav,center,details")) {
    box.before(create(body, "p"));
    box.after(create(body, "p"));
    unwrap(box);
  }
  for (const part of all(body, `img,table,${headings}`)) {
    let top = part;
    while (top.parentElement && top.parentElement !== body) top = top.parentElement;
    if (top !== part) top.before(part);
  }
  for (const link of all(body, "a")) if (!wordsOf(link) || link.getAttribute("href")?.startsWith("#")) unwrap(link);
}

/** What a section can make of an element, and a heading for it in case it has none. */
function featureOf(element: Element): [Feature, string] | undefined {
  if (element.matches("img"))
    return [
      { type: "picture", scene: sceneAt(element.getAttribute("src") ?? "") },
      asWords(element.getAttribute("alt") ?? ""),
    ];
  if (element.matches("table")) {
    const [columns = [], ...rows] = all(element, "tr").map((row) =>
      all(row, "th,td").map((cell) => lineOf(cell) || "–"),
    );
    const caption = lineOf(element.querySelector("caption")) || columns.join(", ");
    const table = tableSchema.safeParse({ caption, columns, rows }).data;
    return table && rows.every(({ length }) => length === columns.length)
      ? [{ type: "table", table }, caption]
      : undefined;
  }
  const link = element.querySelector("a");
  const address = link?.getAttribute("href") ?? "";
  return videoAt(address) && wordsOf(link) === wordsOf(element)
    ? [{ type: "video", address }, lineOf(link)]
    : undefined;
}

/** For what no section can show, or has room for. */
function asText(element: Element, references: References): Node {
  if (element.matches(headings)) return create(element, "p", create(element, "strong", wordsOf(element)));
  if (element.matches("img")) {
    references.note("It has more pictures than a page has room for. The last are left out.");
    return create(element, "p");
  }
  if (!element.matches("table")) return element;
  const rows = all(element, "caption,tr").map(
    (row) => all(row, "th,td").map(wordsOf).filter(Boolean).join(" · ") || wordsOf(row),
  );
  return create(element, "ul", ...rows.filter(Boolean).map((row) => create(element, "li", row)));
}

export function pageSections(body: HTMLElement, title: string, references: References): Section[] {
  flatten(body);
  const passages: Passage[] = [];
  const start = (title: string): Passage => {
    passages.push({ title, text: create(body, "div") });
    return passages.at(-1) as Passage;
  };
  let heading = title;
  let passage = start(title);
  for (const node of Array.from(body.childNodes)) {
    const element = node.nodeType === 1 ? (node as Element) : undefined;
    // A table may need one more for the text after it.
    const hasRoom = passages.length < limits.sections - 1;
    const [feature, label = ""] = (element && hasRoom && featureOf(element)) || [];
    if (hasRoom && element?.matches(headings)) {
      heading = lineOf(element);
      passage = start(heading);
    } else if (feature) {
      if (passage.feature) passage = start(label);
      passage.feature = feature;
    } else {
      if (passage.feature?.type === "table" && wordsOf(node)) passage = start(`${heading}, continued`);
      passage.text.appendChild(element ? asText(element, references) : node);
    }
  }
  return passages.flatMap(({ title, text, feature }, index): Section[] => {
    const words = toMarkdown(text);
    const common = { id: `part-${index + 1}`, hidden: false, title };
    if (feature) return [{ ...common, ...feature, ...(words && { intro: words }) }];
    return words || index > 0 ? [{ ...common, type: "text", ...(words && { body: words }) }] : [];
  });
}
