// A few characters of Markdown can ask for a great deal of work. This refuses such text before the work is done.
import { Lexer, type Token, Tokenizer, type Tokens, type TokensList } from "marked";
import { limits } from "~/domain/limits";
import { bodyMistake } from "./body-problems";
import { markdown, withoutHtml } from "./markdown";

const count = (limit: number): string => limit.toLocaleString("en-US");

function bounded<Blocks extends Token[]>(text: string, read: (lexer: Lexer) => Blocks): Blocks {
  let [depth, cells, headings, addresses] = [0, 0, 0, 0];

  function refuse(at: string, problem: string): never {
    const offset = Math.max(0, text.indexOf(String(at.split("\n", 1)[0])));
    throw bodyMistake([{ line: text.slice(0, offset).split("\n").length, problem }]);
  }

  function deeper<Result>(at: string, read: () => Result): Result {
    if (depth > limits.articleNesting)
      refuse(at, `more than ${limits.articleNesting} levels of quotation (>), list or emphasis; use fewer`);
    depth += 1;
    const result = read();
    depth -= 1;
    return result;
  }

  class BoundedTokenizer extends Tokenizer {
    // Short rows are filled up to the width of the first.
    override table(source: string): Tokens.Table | undefined {
      const [, head = "", rule = "", rows = ""] = this.rules.block.table.exec(source) ?? [];
      const columns = head && super.table(`${head}\n${rule}`)?.header.length;
      if (!columns) return undefined;
      cells += columns * (1 + rows.split("\n").filter((row) => row.trim()).length);
      if (cells > limits.articleCells)
        refuse(source, `a table that takes the article past ${count(limits.articleCells)} cells; make it smaller`);
      return super.table(source);
    }

    override reflink(...rule: Parameters<Tokenizer["reflink"]>): ReturnType<Tokenizer["reflink"]> {
      const link = super.reflink(...rule);
      // Each use repeats the whole of the address and title that it refers to.
      if (link && link.type !== "text") addresses += link.href.length + (link.title?.length ?? 0);
      if (addresses > limits.articleLength)
        refuse(rule[0], `links whose addresses come to more than ${count(limits.articleLength)} characters; use fewer`);
      return link;
    }
  }

  class BoundedLexer extends Lexer {
    override blockTokens(source: string, tokens?: Token[], clipped?: boolean): TokensList {
      return deeper(source, () => super.blockTokens(source, tokens, clipped) as TokensList);
    }

    override inlineTokens(source: string, tokens?: Token[]): Token[] {
      return deeper(source, () => super.inlineTokens(source, tokens));
    }
  }

  const tokenizer = Object.assign(new BoundedTokenizer(), withoutHtml);
  const blocks = read(new BoundedLexer({ ...markdown.defaults, tokenizer }));
  for (const block of blocks) {
    if (block.type === "heading" && ++headings > limits.articleHeadings)
      refuse(block.raw, `more than ${count(limits.articleHeadings)} headings; split the article in two`);
  }
  return blocks;
}

/** The tokens of a text whose lines end in `\n`, or throws its `Mistakes`. */
export const lex = (text: string): TokensList => bounded(text, (lexer) => lexer.lex(text));

/** The same, without the emphasis and links within the blocks, which are what can be slow to read. */
export const lexBlocks = (text: string): Token[] => bounded(text, (lexer) => lexer.blockTokens(text, []));
