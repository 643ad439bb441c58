import { unescape as percentDecoded } from "node:querystring";
import { decodeHTMLStrict } from "entities";
import GithubSlugger from "github-slugger";
import type { Token, Tokens } from "marked";
import { slugify } from "~/domain/slugify";
import { bodyMistake, type LineProblem, problemOf } from "./body-problems";
import { lex } from "./bounded-lexer";
import { eachToken, markdown } from "./markdown";

export interface ArticleSection {
  /** The anchor of the heading, unique within the article. */
  id: string;
  heading: string;
  html: string;
}

export interface ArticleBody {
  /** Each of these four may be empty. */
  introductionHtml: string;
  sections: ArticleSection[];
  conclusionHtml: string;
  footnotesHtml: string;
  /** The first paragraph, as plain text. */
  opening: string;
  /** The addresses on this site that the text links to. */
  links: string[];
  pictures: { href: string; line: number }[];
}

/** A token, with where it stands in the text. */
interface Placed {
  token: Tokens.Generic;
  line(): number;
}

/** Anchors that the page around the text may have. */
const pageAnchors = ["", "top", "main", "key-statistics", "cost-comparison"];

function plainText(tokens: Tokens.Generic[]): string {
  const textOf = ({ type, tokens, text }: Tokens.Generic): string => {
    if (tokens) return plainText(tokens);
    return type === "text" ? decodeHTMLStrict(text) : (text ?? (type === "br" ? " " : ""));
  };
  return tokens.map(textOf).join("");
}

function placeTokens(blocks: Token[], source: string): Placed[] {
  const placed: Placed[] = [];
  let end = 0;
  for (const block of blocks) {
    const start = Math.max(end, source.indexOf(block.raw, end));
    end = start + block.raw.length;
    eachToken([block], (token) => {
      const offset = (): number => Math.max(start, source.indexOf(String(token.raw.split("\n")[0]), start));
      placed.push({ token, line: () => source.slice(0, offset()).split("\n").length });
    });
  }
  return placed;
}

/** Gives each heading its `id`. Returns those by every name that a link may use: GitHub's, `{#name}` and the id. */
function nameHeadings(headings: Tokens.Generic[], conclusion: Token | undefined): Map<string, string> {
  const anchors = new Map(pageAnchors.map((anchor) => [anchor, anchor]));
  const [names, ids] = [new GithubSlugger(), new GithubSlugger()];
  let section = 0;
  for (const heading of headings) {
    const last = heading.tokens?.at(-1) as Tokens.Text | undefined;
    const [suffix, ownName] = (last?.type === "text" && /\s*\{#([\w-]+)\}$/.exec(last.text)) || [];
    if (last && suffix) last.text = last.text.slice(0, -suffix.length);
    const text = plainText([heading]);
    if (heading.depth === 2) section += 1;
    // The number keeps two like headings apart, and clear of the ids in the page around them.
    heading.id = heading === conclusion ? "conclusion" : ids.slug(slugify(`${section} ${text}`));
    for (const name of [names.slug(text), heading.id, ownName ?? heading.id])
      anchors.set(name.toLowerCase(), heading.id);
    if (!anchors.has(slugify(text))) anchors.set(slugify(text), heading.id);
  }
  return anchors;
}

/** Numbers the notes in the order of their first marks. As on GitHub, a note that nothing refers to is left out. */
function gatherFootnotes(marks: Placed[], notes: Placed[], problems: LineProblem[]): string {
  const byLabel = new Map(notes.map(({ token }) => [token.label.toLowerCase(), token]));
  const used: Tokens.Generic[] = [];
  for (const { token, line } of marks) {
    const note = byLabel.get(token.label.toLowerCase());
    if (!note?.text.trim())
      problems.push({ line: line(), problem: `the footnote mark ${token.raw}, but no text for it` });
    else if (used.includes(note)) token.number = used.indexOf(note) + 1;
    else Object.assign(token, { number: used.push(note), id: `footnote-mark-${used.length}` });
  }
  const items = used.map(({ tokens = [] }, index) => {
    const back = ` <a href="#footnote-mark-${index + 1}" aria-label="Back to the text of footnote ${index + 1}">↑</a>`;
    return `<li id="footnote-${index + 1}">${markdown.parser(tokens).replace(/(<\/p>\n)?$/, `${back}$&`)}</li>`;
  });
  return items.length > 0 ? `<ol>${items.join("")}</ol>` : "";
}

/** Splits Markdown at its `##` headings. A last section called "Conclusion" is set apart, to follow the other blocks. */
export function parseBody(text: string): ArticleBody {
  // Half of an emoji cannot be written in an address.
  const source = text.replace(/\r\n?/g, "\n").replace(/\p{Surrogate}/gu, "\uFFFD");
  const blocks = lex(source);
  const placed = placeTokens(blocks, source);
  const ofType = (type: string): Placed[] => placed.filter(({ token }) => token.type === type);
  const problems = placed.flatMap(({ token, line }) => {
    const problem = problemOf(token);
    return problem ? [{ line: line(), problem }] : [];
  });

  const introduction: Token[] = [];
  const parts: { heading: Tokens.Generic; tokens: Token[] }[] = [];
  for (const token of blocks) {
    if (token.type === "heading" && token.depth === 2) parts.push({ heading: token, tokens: [] });
    else if (token.type !== "space") (parts.at(-1)?.tokens ?? introduction).push(token);
  }
  const last = parts.at(-1);
  const conclusion = last?.tokens.length && slugify(last.heading.text) === "conclusion" ? parts.pop() : undefined;

  const anchors = nameHeadings(
    ofType("heading").map(({ token }) => token),
    conclusion?.heading,
  );
  const links = ofType("link");
  for (const { token, line } of links.filter(({ token }) => token.href.startsWith("#"))) {
    const id = anchors.get(percentDecoded(token.href.slice(1)).toLowerCase());
    if (id === undefined) problems.push({ line: line(), problem: `a link to "${token.href}", but no such heading` });
    else token.href = `#${id}`;
  }
  const footnotesHtml = gatherFootnotes(ofType("footnoteMark"), ofType("footnote"), problems);
  if (problems.length > 0) throw bodyMistake(problems.sort((a, b) => a.line - b.line));

  const hasWords = (token: Tokens.Generic): boolean =>
    token.type === "paragraph" && Boolean(token.tokens?.some(({ type, raw }) => type !== "image" && raw.trim()));
  return {
    introductionHtml: markdown.parser(introduction),
    sections: parts.map(({ heading, tokens }) => ({
      id: heading.id,
      heading: plainText([heading]),
      html: markdown.parser(tokens),
    })),
    conclusionHtml: markdown.parser(conclusion?.tokens ?? []),
    footnotesHtml,
    opening: plainText([blocks.find(hasWords) ?? []].flat())
      .replace(/\s+/g, " ")
      .trim(),
    links: [
      ...new Set(
        links
          .map(({ token }) => token.href)
          .filter((href) => /^(\/(?!\/)|#(key-statistics|cost-comparison)$)/.test(href)),
      ),
    ],
    pictures: ofType("image").map(({ token, line }) => ({ href: encodeURI(percentDecoded(token.href)), line: line() })),
  };
}
