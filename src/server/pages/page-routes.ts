import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { LiveSite } from "../content/live-site";
import { pathKey } from "../content/redirects";
import type { Database } from "../db/tables";
import { sendDownload } from "../downloads/send-download";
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

/** A browser keeps a 301 for good unless told otherwise. It must ask each time, since any address can be changed back. */
function moved(reply: FastifyReply, location: string): FastifyReply {
  return reply.header("cache-control", "max-age=0").redirect(location, 301);
}

export async function replyWith(
  prepared: Promise<PreparedReply>,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  const ready = await prepared;
  reply.hijack();
  await sendPrepared(ready, request.raw, reply.raw, request.audience === "staff");
}

export async function registerPages(
  app: FastifyInstance,
  content: LiveSite,
  db: Database,
  staticFolder: string,
): Promise<void> {
  await app.register(fastifyStatic, {
    root: staticFolder,
    // Files are listed once, so that an unknown path never touches the disk.
    wildcard: false,
    globIgnore: ["**/*.{br,gz}"],
    index: false,
    preCompressed: true,
    cacheControl: false,
    etag: false,
    lastModified: false,
    acceptRanges: false,
    // Every name holds a hash of its file.
    setHeaders: (reply) => void reply.header("cache-control", cacheForever),
  });

  // One route for all, because which pages there are depends on the content.
  app.get("/*", (request, reply) => {
    const { path, search } = splitUrl(request.url);
    if (/^(?!\/)|^\/api\//.test(path)) return nothingHere();
    const { site, cache, redirects } = content.edition;
    const end = redirects.endOf(request.url, (key) => cache.has(key));
    if (end && end !== request.url) return moved(reply, end);
    if (Object.hasOwn(site.downloads, path)) return sendDownload(db, content, path, reply);
    if (path.startsWith("/assets/")) return nothingHere();
    // WordPress's plain links, which would otherwise pass for visits to Home.
    const oldLink = /(?<=[?&])(p|page_id|cat)=\d+/.exec(search)?.[0];
    if (oldLink) content.missing.note(`${path}?${oldLink}`);
    if (!cache.has(path)) {
      if (cache.has(pathKey(path))) return moved(reply, pathKey(path) + search);
      if (!oldLink) content.missing.note(path);
    }
    return replyWith(cache.for(request.audience).at(path, search, request), request, reply);
  });
  app.setNotFoundHandler(nothingHere);
}
