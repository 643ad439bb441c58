import { LRUCache } from "lru-cache";
import { limits } from "~/domain/limits";
import { articlePrefix } from "~/site/articles/parse-article";
import type { BodyReading } from "~/site/articles/read-body";
import { asMistakes, type Mistake } from "~/site/mistakes";
import { type ProseReading, proseReadings } from "~/site/prose";
import { markupIn } from "~/site/read-document";
import type { Sources } from "~/site/site";
import { Workshop } from "~/workshop/for-server";

type Read = () => Promise<void>;

class Unread extends Error {
  constructor(readonly reads: Read[]) {
    super("A document's text was needed outside TextReader.whenRead.");
  }
}

/** A process that ends twice over one text was ended by it. */
function twice<Result>(order: () => Promise<Result>): Promise<Result | { mistakes: Mistake[] }> {
  return order()
    .catch(order)
    .catch((error) => ({ mistakes: asMistakes(error).mistakes }));
}

/**
 * Has stored and typed Markdown parsed in a process of its own, where it queues behind no picture. Building a site does
 * not wait, and a transaction must not. So work that meets a new text is abandoned, and done again once that is read.
 */
export class TextReader {
  readonly workshop = new Workshop();
  private readonly bodies = new WeakMap<object, BodyReading>();
  /** A draft is a new object each time that it is loaded, so the latest readings are also kept by their text. */
  private readonly recentBodies = new LRUCache<string, BodyReading>({ max: 20 });
  private readonly recentProse = new LRUCache<string, Map<string, ProseReading>>({ max: 20 });
  private readonly shippedMarkup: Set<string>;

  /** The shipped documents were read when the site was loaded. */
  constructor(private readonly shipped: Sources) {
    const pages = Object.entries(shipped).filter(([id]) => !id.startsWith(articlePrefix));
    this.shippedMarkup = new Set(pages.flatMap(([id, data]) => markupIn(id, data)));
  }

  async whenRead<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Unread)) throw error;
        for (const read of error.reads) await read();
      }
    }
  }

  /** For `buildSite`. Call it within `whenRead`. */
  readingsFor(sources: Sources): (data: object) => BodyReading | undefined {
    const reads = Object.keys(sources).flatMap((id) => {
      const data = sources[id];
      if (data === this.shipped[id] || !(data instanceof Object)) return [];
      return (id.startsWith(articlePrefix) ? this.unreadBody(data) : this.unreadProse(id, data)) ?? [];
    });
    if (reads.length > 0) throw new Unread(reads);
    return (data) => this.bodies.get(data);
  }

  /** What was read of a document, as plain data for `adopt`, unless it had a mistake. */
  soundReading(id: string, data: object): unknown {
    if (id.startsWith(articlePrefix))
      return "mistakes" in Object(this.bodies.get(data)) ? undefined : this.bodies.get(data);
    const readings = [...(proseReadings.get(data) ?? [])];
    return readings.every(([, reading]) => typeof reading === "string") ? readings : undefined;
  }

  adopt(id: string, data: object, reading: unknown): void {
    if (id.startsWith(articlePrefix)) this.bodies.set(data, reading as BodyReading);
    else proseReadings.set(data, new Map(reading as [string, string][]));
  }

  private unreadBody(data: object): Read | undefined {
    const { body } = Object(data);
    // The schema refuses any other body before it is parsed.
    if (typeof body !== "string" || body.length > limits.articleLength || this.bodies.has(data)) return undefined;
    const known = this.recentBodies.get(body);
    if (known) return void this.bodies.set(data, known);
    return async () => {
      const reading = await twice(() => this.workshop.make("articleBody", body));
      this.bodies.set(data, reading);
      this.recentBodies.set(body, reading);
    };
  }

  private unreadProse(id: string, data: object): Read | undefined {
    if (proseReadings.has(data)) return undefined;
    const texts = markupIn(id, data).filter((text) => !this.shippedMarkup.has(text));
    const key = JSON.stringify(texts);
    const known = texts.length > 0 ? this.recentProse.get(key) : new Map();
    if (known) return void proseReadings.set(data, known);
    return async () => {
      const read = await twice(() => this.workshop.make("prose", texts));
      const readings = "mistakes" in read ? read.mistakes : read;
      // Reading stops at a mistake, which then stands for the texts that follow.
      const byText = new Map(texts.map((text, index) => [text, (readings[index] ?? readings.at(-1)) as ProseReading]));
      proseReadings.set(data, byText);
      this.recentProse.set(key, byText);
    };
  }
}
