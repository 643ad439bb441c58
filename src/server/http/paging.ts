import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Listing } from "../db/listing";
import { timeFromNow } from "../time";

const batchSize = 200;

async function* jsonArray<Item>(listing: Listing<Item>, firstBatch: Item[]): AsyncGenerator<string> {
  let opening = "[";
  for (let batch = firstBatch; batch.length > 0; opening = ",") {
    yield opening + JSON.stringify(batch).slice(1, -1);
    batch = batch.length < batchSize ? [] : await listing.read(batchSize, listing.positionOf(batch.at(-1) as Item));
  }
  yield opening === "[" ? "[]" : "]";
}

/** Answers with one page and its `Link` or, without a limit, streams the whole list. */
export async function sendListing<Item>(
  request: FastifyRequest<{ Querystring: { limit?: number; cursor?: string } }>,
  reply: FastifyReply,
  listing: Listing<Item>,
): Promise<FastifyReply> {
  const { limit, cursor } = request.query;
  const [time, id, firstTotal] = cursor?.split("_") ?? [];
  const after = time && id ? { time, id } : undefined;
  reply.header("x-read-at", timeFromNow());
  // The total travels in the cursor, so a search is counted once and not for each page.
  const total = firstTotal ? Number(firstTotal) : await listing.count();
  const items = total === 0 ? [] : await listing.read(limit === undefined ? batchSize : limit + 1, after);
  reply.header("x-total-count", total).type("application/json; charset=utf-8");
  if (limit === undefined) return reply.send(Readable.from(jsonArray(listing, items), { objectMode: false }));

  if (items.length > limit) {
    const last = listing.positionOf(items[limit - 1] as Item);
    const query = new URLSearchParams(request.url.replace(/^[^?]*/, ""));
    query.set("cursor", `${last.time}_${last.id}_${total}`);
    reply.header("link", `<${request.routeOptions.url}?${query}>; rel="next"`);
  }
  return reply.send(items.slice(0, limit));
}

/** Sends an object that holds one long list, a part at a time, so that it is never text all at once. */
export function sendWithList<Name extends string>(
  reply: FastifyReply,
  name: Name,
  whole: Record<Name, unknown[]>,
): FastifyReply {
  const { [name]: items, ...rest } = whole;
  async function* parts(): AsyncGenerator<string> {
    yield `${JSON.stringify(rest).slice(0, -1)},"${name}":[`;
    for (let start = 0; start < items.length; start += batchSize) {
      yield (start > 0 ? "," : "") + JSON.stringify(items.slice(start, start + batchSize)).slice(1, -1);
      await nextTurn();
    }
    yield "]}";
  }
  return reply.type("application/json; charset=utf-8").send(Readable.from(parts(), { objectMode: false }));
}
