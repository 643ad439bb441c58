import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { LiveSite } from "../content/live-site";
import { cacheForever } from "../http/headers";
import { Problem } from "../http/problem";
import { type PreparedReply, sendPrepared } from "./prepared-reply";

function splitUrl(url: string): { path: string; search: string } {
  const queryStart = url.indexOf("?");
  return queryStart < 0 ? { path: url, search: "" } : { path: url.slice(0, queryStart), search: url.slice(queryStart) };
}

function nothingHere(): never {
  throw new Problem(404, "There is nothing at this address.");
}

export async function replyWith(
  prepared: Promise<PreparedReply>,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const ready = await prepared;
  reply.hijack();
  sendPrepared(ready, request.raw, reply.raw);
}

export async function registerPages(app: FastifyInstance, content: LiveSite, staticFolder: string): Promise<void> {
  await app.register(fastifyStatic, {
    root: staticFolder,
    // Files are listed once, so that an unknown path never touches the disk.
    wildcard: false,
    globIgnore: ["**/*.{br,gz}"],
    index: false,
    preCompressed: true,
    cacheControl: false,
    // Every name holds a hash of its file.
    setHeaders: (reply) => void reply.header("cache-control", cacheForever),
  });

  // One route for all, because which pages there are depends on the content.
  app.get("/*", (request, reply) => {
    const { path, search } = splitUrl(request.url);
    if (/^(?!\/)|^\/(api|assets)\//.test(path)) return nothingHere();
    const { cache, redirects } = content.edition;
    const movedQuery = redirects.forQuery(path, search);
    if (movedQuery) return reply.redirect(movedQuery, 301);
    // WordPress's plain links, which would otherwise pass for visits to Home.
    const oldLink = /(?<=[?&])(p|page_id|cat)=\d+/.exec(search)?.[0];
    if (oldLink) content.missing.note(`${path}?${oldLink}`);
    if (!cache.has(path)) {
      const canonical = `/${path.toLowerCase().split("/").filter(Boolean).join("/")}`;
      if (cache.has(canonical)) return reply.redirect(canonical + search, 301);
      const moved = redirects.forPath(path);
      // The query is kept, so that a campaign's tags survive.
      if (moved) return reply.redirect(moved.includes("?") ? moved : moved.replace(/#|$/, (end) => search + end), 301);
      if (!oldLink) content.missing.note(path);
    }
    return replyWith(cache.at(path, search, request), request, reply);
  });
  app.setNotFoundHandler(nothingHere);
}
