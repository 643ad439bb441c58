// A page's running text: the articles' Markdown, without what has a kind of section of its own.
import { decodeHTMLStrict, escapeUTF8 } from "entities";
import { LRUCache } from "lru-cache";
import { bodyMistake, problemOf } from "./articles/body-problems";
import { lex } from "./articles/bounded-lexer";
import { eachToken, markdown } from "./articles/markdown";

const notProse: Record<string, string> = {
  heading: "a heading; start a new section there",
  image: "a picture; give it a section of its own",
  table: "a table; give it a section of its own",
  blockquote: "a quotation; give it a section of its own",
  code: "a block of code; remove the spaces or marks before it",
  hr: "a rule; start a new section there",
  footnote: "a footnote, which only an article can have",
  footnoteMark: "a footnote, which only an article can have",
};

/** Each save and publish builds the whole site. */
const known = new LRUCache<string, string>({
  maxSize: 2_000_000,
  sizeCalculation: (html, text) => (html + text).length + 1,
});

/** Its HTML, or throws its `Mistakes`. */
export function readProse(text: string): string {
  const remembered = known.get(text);
  if (remembered !== undefined) return remembered;
  const source = text.replace(/\r\n?/g, "\n").replace(/\p{Surrogate}/gu, "\uFFFD");
  const tokens = lex(source);
  eachToken(tokens, (token) => {
    const problem = notProse[token.type] ?? (token.type === "paragraph" ? undefined : problemOf(token));
    if (!problem) return;
    const before = source.slice(0, Math.max(0, source.indexOf(token.raw)));
    throw bodyMistake([{ line: before.split("\n").length, problem }]);
  });
  const html = markdown.parser(tokens).trim();
  known.set(text, html);
  return html;
}

const linkPattern = /<a href="([^"]*)"([^>]*>)(.*?)<\/a>/gs;

export function linksIn(html: string): string[] {
  return [...html.matchAll(linkPattern)].map(([, href = ""]) => decodeHTMLStrict(href));
}

/** The parser's HTML with each link where `follow` says. One that leads nowhere leaves only its words. */
export function relinked(html: string, follow: (href: string) => string | undefined): string {
  return html.replace(linkPattern, (_link, href: string, rest: string, words: string) => {
    const target = follow(decodeHTMLStrict(href));
    return target === undefined ? words : `<a href="${escapeUTF8(target)}"${rest}${words}</a>`;
  });
}

/** For paper and Word. */
export function plainWords(html = ""): string {
  return decodeHTMLStrict(html.replace(/<br>/g, "\n").replace(/<[^>]*>/g, "")).trim();
}
