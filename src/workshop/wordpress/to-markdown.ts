import { converter, escapeText } from "../html-to-markdown";
import { all, replace, wordsOf } from "./dom";

/** A word joiner, which nobody sees, keeps words in braces from being taken for one of the company's details. */
export const asWords = (text: string): string => text.replace(/\{(?=(company|limits)\.)/g, "{\u2060");

/** The last character of what the article parser would act on, or refuse as another engine's. */
const ourMarks =
  /~|\{(?=[{%:.#])|\$(?![\d\s]|$)|^:|:(?=[\w+-]+:(?!\w))|(?<=^\d+)[.)](?=\s|$)|^[#+]|(?<=^import .+ from )["']|(?<=^export const \w+ )=/g;
const address = (href: string | null): string =>
  (href ?? "").replace(/[\s()<>\\`|{}]/g, (mark) =>
    mark === "(" ? "%28" : mark === ")" ? "%29" : encodeURIComponent(mark),
  );

const service = converter();
service.escape = (text) =>
  asWords(escapeText(text).replace(new RegExp(`(\\\\.)|${ourMarks.source}`, "g"), (mark, done) => done ?? `\\${mark}`));
service.addRule("link", {
  filter: "a",
  replacement: (content, link) =>
    `[${content.trim().replace(/\s*\n\s*/g, " ")}](${address(link.getAttribute("href"))})`,
});
// Turndown's own keeps a space at an entry's start, which turns its later paragraphs into code.
service.addRule("entry", {
  filter: "li",
  replacement(content, entry) {
    const list = entry.parentElement;
    const start = Number(/^\d{1,6}$/.exec(list?.getAttribute("start") ?? "")?.[0] ?? 1);
    const mark = list?.nodeName === "OL" ? `${start + Array.from(list.children).indexOf(entry)}. ` : "- ";
    return `${mark}${content.trim().replace(/\n(?=.)/g, `\n${" ".repeat(mark.length)}`)}\n`;
  },
});
service.addRule("picture", {
  filter: "img",
  replacement(_content, image) {
    const alt = service.escape((image.getAttribute("alt") ?? "").replace(/[`\\]/g, ""));
    return `\n\n![${alt}](${address(image.getAttribute("src"))})\n\n`;
  },
});

/** Of HTML that has been through `tidy`. */
export function toMarkdown(element: HTMLElement): string {
  // A line break at the start of a list's entry would indent its text into code.
  for (const lineBreak of all(element, "br")) {
    let before = lineBreak.previousSibling;
    while (before && !wordsOf(before)) before = before.previousSibling;
    if (!before) replace(lineBreak, " ");
  }
  return service.turndown(element).trim();
}
