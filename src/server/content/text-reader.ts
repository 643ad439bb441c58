import { LRUCache } from "lru-cache";
import { limits } from "~/domain/limits";
import { articlePrefix } from "~/site/articles/parse-article";
import type { BodyReading } from "~/site/articles/read-body";
import { asMistakes } from "~/site/mistakes";
import type { Sources } from "~/site/site";
import { Workshop } from "~/workshop/for-server";

type Written = { body: string };

class Unread extends Error {
  constructor(readonly articles: Written[]) {
    super("An article's text was needed outside TextReader.whenRead.");
  }
}

/**
 * Has stored and typed Markdown parsed in a process of its own, where it queues behind no picture. Building a site does
 * not wait, and a transaction must not. So work that meets a new text is abandoned, and done again once that is read.
 */
export class TextReader {
  readonly workshop = new Workshop();
  private readonly byData = new WeakMap<object, BodyReading>();
  /** A draft is a new object each time that it is loaded. */
  private readonly recent = new LRUCache<string, BodyReading>({ max: 20 });

  /** The shipped articles were read when the site was loaded. */
  constructor(private readonly shipped: Sources) {}

  async whenRead<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Unread)) throw error;
        for (const article of error.articles) await this.read(article);
      }
    }
  }

  /** For `buildSite`. Call it within `whenRead`. */
  readingsFor(sources: Sources): (data: object) => BodyReading | undefined {
    const unread = Object.entries(sources).flatMap(([id, data]) => {
      const { body } = Object(data);
      // The schema refuses any other body before it is parsed.
      const isText = id.startsWith(articlePrefix) && typeof body === "string" && body.length <= limits.articleLength;
      if (!isText || data === this.shipped[id] || this.byData.has(data as Written)) return [];
      const reading = this.recent.get(body);
      if (reading) this.byData.set(data as Written, reading);
      return reading ? [] : [data as Written];
    });
    if (unread.length > 0) throw new Unread(unread);
    return (data) => this.byData.get(data);
  }

  private async read(article: Written): Promise<void> {
    const order = (): Promise<BodyReading> => this.workshop.make("articleBody", article.body);
    // A process that ends twice over one text was ended by it.
    const reading = await order()
      .catch(order)
      .catch((error) => ({ mistakes: asMistakes(error).mistakes }));
    this.byData.set(article, reading);
    this.recent.set(article.body, reading);
  }
}
