// The Markdown of an article: GitHub's, with no HTML but a few bare tags. The editor checks its own work against it.
import { Marked, Renderer, type Token, type TokenizerAndRendererExtension, type Tokens } from "marked";
import { get as emojiNamed } from "node-emoji";

export const footnoteMarkPattern = /^\[\^([^\]\s]+)\]/;

/** A footnote's text goes on through the lines that follow it, and through any that are indented. */
export function readFootnote(source: string): { raw: string; label: string; text: string } | undefined {
  const [raw, label = "", text = ""] =
    /^\[\^([^\]\s]+)\]:[ \t]*(.*(?:\n+(?: {4}|\t).*|\n(?!\[\^|[#>`|]|[-*+] )\S.*)*)/.exec(source) ?? [];
  return raw ? { raw, label, text: text.replace(/^( {4}|\t)/gm, "") } : undefined;
}

/** Where a footnote cuts the paragraph at the start of `source` short, or -1. */
export function footnoteStart(source: string): number {
  const end = /\n(\n|\[\^[^\]\s]+\]:)/.exec(source);
  return end && end[1] !== "\n" ? end.index + 1 : -1;
}

const bareTags = /^<(b|strong|i|em|del|s|ins|u|mark|sub|sup|kbd|code)>(.*?)<\/\1>/is;
const otherTags =
  "a|abbr|aside|audio|b|blockquote|button|center|cite|code|details|div|dl|em|embed|figcaption|figure|font|h[1-6]|hr|i|iframe|img|object|ol|p|picture|pre|section|small|span|strong|style|sub|summary|sup|svg|table|u|ul|video";

/** What other engines act on and this one cannot. A word in angle brackets that is no HTML, such as `<name>`, is text. */
const foreign: [what: string, pattern: RegExp][] = [
  ["HTML", new RegExp(`^<(${otherTags})(\\s[^<>]*)?/?>`, "i")],
  ["a component", /^<([A-Z]\w*)(\s+[\w:]+=[^<>]*|\s*\/|(?=>.*<\/\1>))>/s],
  ["a shortcode", /^\[([a-z][\w-]*(\s+[\w-]+=[^\]]*)|TOC|\/[a-z]+)\](?![([])/],
  ["a template tag", /^(\{\{.*?\}\}|\{%.*?%\}|\{(:|\.[a-z])[^}]*\})/s],
  ["a formula", /^(\$\$[^$]*[\\^_=][^$]*\$\$|\$`.+?`\$|\$(?![\d\s])[^$\n]*[\\^_=][^$\n]*(?<!\s)\$)/],
];

const comment = /^<!--.*?-->/s;

const extensions: TokenizerAndRendererExtension[] = [
  {
    name: "footnote",
    level: "block",
    start: footnoteStart,
    tokenizer(source) {
      const note = readFootnote(source);
      return note && { type: "footnote", ...note, tokens: this.lexer.blockTokens(note.text, []) };
    },
    // `parseBody` gathers the notes at the end.
    renderer: () => "",
  },
  {
    name: "footnoteMark",
    level: "inline",
    tokenizer(source) {
      const [raw, label] = footnoteMarkPattern.exec(source) ?? [];
      return raw ? { type: "footnoteMark", raw, label } : undefined;
    },
    renderer: ({ number, id }) =>
      `<sup><a href="#footnote-${number}"${id ? ` id="${id}"` : ""} aria-label="Footnote ${number}">${number}</a></sup>`,
  },
  ...(["block", "inline"] as const).map((level) => ({
    name: "comment",
    level,
    tokenizer(source: string) {
      const [raw] = comment.exec(source) ?? [];
      return raw ? { type: "comment", raw } : undefined;
    },
    renderer: () => "",
  })),
  {
    name: "tag",
    level: "inline",
    tokenizer(source) {
      const [lineBreak] = /^<br\s*\/?>/i.exec(source) ?? [];
      if (lineBreak) return { type: "br", raw: lineBreak };
      const [raw, name = "", text = ""] = bareTags.exec(source) ?? [];
      return raw ? { type: "tag", raw, name: name.toLowerCase(), tokens: this.lexer.inlineTokens(text) } : undefined;
    },
    renderer({ name, tokens = [] }) {
      return `<${name}>${this.parser.parseInline(tokens)}</${name}>`;
    },
  },
  {
    name: "foreign",
    level: "inline",
    start: (source) => source.search(/\{[{%:.]|\$(?!\d)|:[\w+-]+:/),
    tokenizer(source, before) {
      if (source.startsWith(":")) {
        const [raw = "", name = ""] = /^:([\w+-]+):(?!\w)/.exec(source) ?? [];
        const text = /\w$/.test(before.at(-1)?.raw ?? "") ? undefined : emojiNamed(name);
        return typeof text === "string" ? { type: "escape", raw, text } : undefined;
      }
      if (!/^[<{$[]/.test(source) || bareTags.test(source)) return undefined;
      for (const [what, pattern] of foreign) {
        const [raw] = pattern.exec(source) ?? [];
        if (raw) return { type: "foreign", raw, what };
      }
      return undefined;
    },
    // Never published, since `parseBody` refuses it.
    renderer: ({ raw }) => encodeURIComponent(raw),
  },
];

const alert = /^<p>\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]\s*(<br>)?/i;

/** With these two rules off, HTML is escaped like any other text. */
export const withoutHtml = { html: () => undefined, tag: () => undefined };

export const markdown = new Marked({
  extensions,
  tokenizer: withoutHtml,
  renderer: {
    heading({ tokens, depth, id }: Tokens.Heading & { id?: string }): string {
      return `<h${depth}${id ? ` id="${id}"` : ""}>${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    blockquote({ tokens, text }): string {
      const html = this.parser.parse(tokens);
      const label = (_marker: string, kind: string): string =>
        `<p><strong>${kind.charAt(0).toUpperCase()}${kind.slice(1).toLowerCase()}</strong><br>`;
      return `<blockquote>\n${text.startsWith("[!") ? html.replace(alert, label) : html}</blockquote>\n`;
    },
    checkbox: ({ checked }) =>
      `<span role="img" aria-label="${checked ? "Done" : "To do"}">${checked ? "☑" : "☐"}</span> `,
    // A wide table scrolls by itself on a phone, and a keyboard can reach it.
    table(token): string {
      return `<div class="table-scroll" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
  },
});

/** Calls `visit` for each token and those within it, in the order of the text. */
export function eachToken(tokens: Token[], visit: (token: Token) => void): void {
  for (const token of tokens as Tokens.Generic[]) {
    visit(token);
    const cells: Tokens.TableCell[] = token.type === "table" ? [token.header, ...token.rows].flat() : [];
    eachToken(token.items ?? token.tokens ?? cells.flatMap((cell) => cell.tokens), visit);
  }
}
