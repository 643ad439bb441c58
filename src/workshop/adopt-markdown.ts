// Another blog's Markdown, rewritten as an article's. Whatever needs no change stays exactly as it was typed.
import { stripVTControlCharacters } from "node:util";
import { Lexer, type Token } from "marked";
import { lex } from "~/site/articles/bounded-lexer";
import { eachToken } from "~/site/articles/markdown";
import { Mistakes } from "~/site/mistakes";
import { htmlToMarkdown, inlineHtmlToMarkdown } from "./html-to-markdown";

const inlineTags = "a|abbr|b|big|cite|code|del|em|font|i|picture|q|s|small|span|strike|strong|time|tt";
const blockTags =
  "article|aside|blockquote|center|details|div|dl|figcaption|figure|h[1-6]|hr|ol|p|pre|section|style|summary|table|ul";

/** A component, such as `<Table>`, is no HTML. */
const startsHtml = (text: string): boolean =>
  !/<\/?[A-Z][a-z]/.test(text) &&
  new RegExp(`^\\s*</?(${inlineTags}|${blockTags}|img|br|script)[\\s/>]`, "i").test(text);

/** Such as `<server name>`, which a reader of HTML would drop. */
const otherTag = new RegExp(`<(?!/?(${inlineTags}|${blockTags}|img|source|br|su[bp]|kbd|mark|ins|u)\\b)[a-z]`, "i");

const inlineParts = new RegExp(
  [
    // Code, escapes and comments are matched to be passed over.
    /(`+|~{3,}).*?\1|\\.|<!--.*?-->/.source,
    // With the letters that it touches, which decide how emphasis is written.
    `[\\p{L}\\p{N}]?(?<tag><(?<name>${inlineTags}|center|div|p)(?:\\s[^<>]*)?>).*?</\\k<name>>[\\p{L}\\p{N}]?`,
    /(?<lone><img\s[^<>]*>|<\/(?:center|details|div|p)>)/.source,
    // Jekyll's attributes, such as {:target="_blank"}.
    /(?<attributes>\{: ?(?:\.[a-z]|\w+=)[^{}\n]*\})/.source,
  ].join("|"),
  "gisu",
);

function tokensOf(blocks: Token[], type: string): Token[] {
  const found: Token[] = [];
  eachToken(blocks, (token) => token.type === type && found.push(token));
  return found;
}

/** Changes each block, and keeps what lies between them. */
function rewrite(text: string, blocks: Token[], change: (block: Token) => string): string {
  let [result, end] = ["", 0];
  for (const block of blocks) {
    const start = text.indexOf(block.raw, end);
    if (start < 0) continue;
    result += text.slice(end, start) + change(block);
    end = start + block.raw.length;
  }
  return result + text.slice(end);
}

/** Markdown ends a block of HTML at a blank line, even within a table or a list. This joins the parts again. */
function withWholeElements(blocks: Token[]): Token[] {
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const opens = ({ raw }: Token): number =>
    count(raw, /<(table|[uod]l|blockquote)\b/gi) - count(raw, /<\/(table|[uod]l|blockquote)>/gi);
  const whole: Token[] = [];
  let open = 0;
  for (const block of blocks) {
    const element = open > 0 && whole.at(-1);
    if (element) element.raw += block.raw;
    else whole.push(block);
    if (element || (block.type === "html" && /^\s*<\w/.test(block.raw))) open = Math.max(0, open + opens(block));
  }
  return whole;
}

function withoutHtml(block: Token): string {
  if (block.type === "code") return block.raw;
  if (
    block.type === "html" &&
    (startsHtml(block.raw.replace(/^(\s*<!--.*?-->)+/s, "")) || /^<!-- \/?wp:/.test(block.raw))
  )
    return `\n\n${htmlToMarkdown(block.raw)}\n\n`;
  const code = tokensOf([block], "code").map(({ raw }) => raw);
  return block.raw.replace(inlineParts, (part, ...rest) => {
    const { tag, lone, attributes } = rest.at(-1);
    if (code.some((text) => text.includes(tag ?? part))) return part;
    if (attributes) return "";
    return startsHtml(tag ?? lone ?? "") && !otherTag.test(part) ? inlineHtmlToMarkdown(part) : part;
  });
}

/** Only the title is of the first level, so a text that uses that level moves down by one. */
function lowered(block: Token): string {
  if (block.type === "heading")
    return `${"#".repeat(Math.min(6, block.depth + 1))} ${block.text.replaceAll("\n", " ")}${/\n*$/.exec(block.raw)}`;
  return rewrite(block.raw, tokensOf([block], "heading"), ({ raw }) => raw.replace(/^ *#{1,5}(?!#)/, "$&#"));
}

function adopted(original: string): string {
  // The plain lexer has no limits of its own.
  lex(original);
  const plain = rewrite(original, withWholeElements(Lexer.lex(original)), withoutHtml);
  const text = rewrite(plain, lex(plain), ({ type, raw }) => {
    if (type === "space") return raw.replace(/\n{3,}/, "\n\n");
    return type === "paragraph" ? raw.replace(/^(#{2,6})(?=[^#\s])/, "$1 ") : raw;
  });
  const blocks = lex(text);
  const hasFirstLevel = tokensOf(blocks, "heading").some((heading) => "depth" in heading && heading.depth === 1);
  return (hasFirstLevel ? rewrite(text, blocks, lowered) : text).replace(/^\n+/, "").trimEnd();
}

/** A text that is past an article's limits stays as it is, and the editor says where. */
export function adoptMarkdown(original: string): string {
  try {
    // Text copied from a terminal may bring its color codes.
    return adopted(stripVTControlCharacters(original));
  } catch (error) {
    if (error instanceof Mistakes) return original;
    throw error;
  }
}
