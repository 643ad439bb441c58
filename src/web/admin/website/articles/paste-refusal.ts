// A browser can take minutes to lay out a paste that no article could hold, so it is measured before it goes in.
import { limits } from "~/domain/limits";
import { numeral } from "~/domain/wording";
import { lexBlocks } from "~/site/articles/bounded-lexer";
import { asMistakes } from "~/site/mistakes";

/** `html` is what rich text would take in place of `text`. */
export function pasteRefusal(text: string, html: string): string | undefined {
  if ((html.match(/<t[dh][\s>]/gi)?.length ?? 0) > limits.articleCells)
    return `An article's tables can have ${numeral(limits.articleCells)} cells. Paste a smaller one.`;
  try {
    lexBlocks(text.slice(0, limits.articleLength).replace(/\r\n?/g, "\n"));
  } catch (error) {
    return `The text ${asMistakes(error).mistakes[0]?.problem}.`;
  }
  return text.length > limits.articleLength
    ? `An article can have ${numeral(limits.articleLength)} characters. Split it in two.`
    : undefined;
}
