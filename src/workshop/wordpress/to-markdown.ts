import { converter, escapeText } from "../html-to-markdown";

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
service.addRule("picture", {
  filter: "img",
  replacement(_content, image) {
    const alt = service.escape((image.getAttribute("alt") ?? "").replace(/[`\\]/g, ""));
    return `\n\n![${alt}](${address(image.getAttribute("src"))})\n\n`;
  },
});

/** Of HTML that has been through `tidy`. */
export const toMarkdown = (element: HTMLElement): string =>
  service
    .turndown(element)
    .replace(/^ +$/gm, "")
    .replace(/ +\n\n+/g, "\n\n")
    .trim();
