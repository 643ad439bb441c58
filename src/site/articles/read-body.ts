// An article's text, parsed once into plain data, so that the work can be done in another process.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { asMistakes, type Mistake } from "../mistakes";
import { placeholdersIn } from "../placeholders";
import { type ArticleBody, parseBody } from "./body";

type Html = Pick<ArticleBody, "introductionHtml" | "sections" | "conclusionHtml" | "footnotesHtml">;

export interface BodyFacts extends Pick<ArticleBody, "opening" | "links" | "pictures"> {
  words: number;
  /** Such as `{company.name}`. They are filled in when the text is drawn. */
  placeholders: string[];
  /** Compressed, since a site may hold thousands of articles. `htmlOf` unpacks it. */
  packedHtml: string;
}

export type BodyReading = BodyFacts | { mistakes: Mistake[] };

export const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;

export function readBody(text: string): BodyReading {
  try {
    const { opening, links, pictures, ...html } = parseBody(text);
    const passages = [html.introductionHtml, ...html.sections.map(({ html }) => html), html.conclusionHtml];
    const headings = html.sections.map(({ heading }) => heading);
    const words = countWords([passages.join(" ").replace(/<[^>]*>/g, ""), ...headings].join(" "));
    const placeholders = placeholdersIn([...passages, ...headings, html.footnotesHtml].join(" "));
    const packedHtml = deflateRawSync(JSON.stringify(html)).toString("base64");
    return { opening, links, pictures, words, placeholders, packedHtml };
  } catch (error) {
    return { mistakes: asMistakes(error).mistakes.map(({ problem }) => ({ path: ["body"], problem })) };
  }
}

export function htmlOf({ packedHtml }: Pick<BodyFacts, "packedHtml">): Html {
  return JSON.parse(inflateRawSync(Buffer.from(packedHtml, "base64")).toString());
}
