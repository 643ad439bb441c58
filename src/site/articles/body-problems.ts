import type { Token } from "marked";
import { Mistakes } from "../mistakes";

/** Something in an article's text that cannot be published. `problem` follows "needs a change on line 3:". */
export interface LineProblem {
  line: number;
  problem: string;
}

export const tooSlow =
  "takes too long to read; look for a long run of brackets, asterisks or other marks, and remove it";

const shownProblems = 5;

const quoted = (text: string): string => `"${text.split("\n")[0]?.slice(0, 60)}"`;

export function bodyMistake(problems: LineProblem[]): Mistakes {
  const shown = problems.slice(0, shownProblems).map(({ line, problem }) => `line ${line}: ${problem}`);
  const more = problems.length - shown.length;
  return new Mistakes([
    { path: ["body"], problem: `needs a change on ${shown.join(". On ")}${more > 0 ? `. ${more} more follow` : ""}` },
  ]);
}

const foreignBlocks: [what: string, pattern: RegExp][] = [
  ["a definition list", /\n: +\S/],
  ["a ::: block", /^:::/],
  ["an import or export", /^(import .+ from ["']|export const \w+ =)/],
  ["an abbreviation", /^\*\[[^\]]+\]:/],
];

/** What is wrong with a token, whatever else the article and the site hold. */
export function problemOf(token: Token): string | undefined {
  const cannotShow = (what: string): string =>
    `${what}, ${quoted(token.raw)}, which cannot be shown; rewrite it, or mark it as code to show it as typed`;
  switch (token.type) {
    case "foreign":
      return cannotShow(token.what);
    case "code":
      return /^(mermaid|math|geojson|topojson|stl)$/.test(token.lang ?? "")
        ? `a ${token.lang} block, which cannot be drawn; use a picture of it`
        : undefined;
    case "heading":
      return token.depth === 1
        ? `the heading ${quoted(token.text)}, which should start with ##; only the title is larger`
        : undefined;
    case "paragraph": {
      if (/^##+[^#\s]/.test(token.text)) return `the heading ${quoted(token.text)}, which needs a space after the ##`;
      const [what] = foreignBlocks.find(([, pattern]) => pattern.test(token.text)) ?? [];
      return what && cannotShow(what);
    }
    case "link":
      return /^(https?:\/\/|mailto:|tel:|\/|#)/i.test(token.href)
        ? undefined
        : `a link to ${quoted(token.href)}, which should start with https://, mailto:, tel:, # or, for this site, /`;
    default:
      return undefined;
  }
}
