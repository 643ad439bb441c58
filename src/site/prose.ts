// A page's running text: the articles' Markdown, without what has a kind of section of its own.
import { decodeHTMLStrict, escapeUTF8 } from "entities";
import { bodyMistake, problemOf } from "./articles/body-problems";
import { lex } from "./articles/bounded-lexer";
import { eachToken, markdown } from "./articles/markdown";
import { asMistakes, Mistakes } from "./mistakes";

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

/** Its HTML, or what is wrong with it. */
export type ProseReading = string | { problem: string };

/** Anything that Markdown might act on. Each choice looks at a few characters only, so a long text is no slower to test. */
const mayBeMarkup =
  /[^\p{L}\p{N} \n.,;:!?'"()/%$&{}+\-‘’“”–—…¿¡§°®™©·]|www\.|:\S|[$&][^\d ]|&\d|\{(?!company\.|limits\.)|^[^\p{L}\p{N}\n{"“(¿¡$]|^\d{1,9}[.)]|^(im|ex)port | \n/imu;

/** Words alone, which need no parser. */
export const isPlain = (text: string): boolean => !mayBeMarkup.test(text);

function plainHtml(text: string): string {
  const paragraphs = escapeUTF8(text.trim()).replaceAll("&apos;", "&#39;");
  return `<p>${paragraphs.replace(/\n{2,}/g, "</p>\n<p>")}</p>`;
}

/** Some texts are slow to parse, so what staff typed is given to this only in the workshop. */
export function parseProse(text: string): ProseReading {
  try {
    const source = text.replace(/\r\n?/g, "\n").replace(/\p{Surrogate}/gu, "\uFFFD");
    const tokens = lex(source);
    eachToken(tokens, (token) => {
      const problem = notProse[token.type] ?? (token.type === "paragraph" ? undefined : problemOf(token));
      if (!problem) return;
      const before = source.slice(0, Math.max(0, source.indexOf(token.raw)));
      throw bodyMistake([{ line: before.split("\n").length, problem }]);
    });
    return markdown.parser(tokens).trim();
  } catch (error) {
    return { problem: String(asMistakes(error).mistakes[0]?.problem) };
  }
}

/** What has been parsed of each document, by its text. `server/content/text-reader.ts` fills it in for those that are stored. */
export const proseReadings = new WeakMap<object, Map<string, ProseReading>>();

/** The HTML of a text in the document `source`, or throws its `Mistakes`. */
export function readProse(text: string, source: unknown): string {
  if (isPlain(text)) return plainHtml(text);
  const readings = proseReadings.get(source as object) ?? new Map<string, ProseReading>();
  const reading = readings.get(text) ?? parseProse(text);
  proseReadings.set(source as object, readings.set(text, reading));
  if (typeof reading !== "string") throw new Mistakes([{ path: [], ...reading }]);
  return reading;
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
