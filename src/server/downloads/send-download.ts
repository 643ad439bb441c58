import type { FastifyReply } from "fastify";
import { type DownloadType, downloadTypes, extensionOf } from "~/site/downloads";
import type { LiveSite } from "../content/live-site";
import type { Database } from "../db/tables";
import { openFile } from "../files/file-store";
import { Problem } from "../http/problem";
import { fileIdOf } from "./read-downloads";

/** Always as an attachment, so that nothing in it runs as this site. Browsers ask each time whether it was replaced. */
export async function sendDownload(
  db: Database,
  content: LiveSite,
  path: string,
  reply: FastifyReply,
): Promise<FastifyReply> {
  // Another instance may have replaced it a moment ago.
  await content.refresh();
  const download = content.site.downloads[path];
  const file = download && (await openFile(db, fileIdOf(download.name, download.hash)));
  if (!download || !file) throw new Problem(404, "There is no such file.");
  const etag = `"${download.hash}"`;
  reply.headers({ etag, "cache-control": "no-cache" });
  if (reply.request.headers["if-none-match"]?.includes(etag)) return reply.status(304).send();
  return reply
    .type(downloadTypes[extensionOf(file.name) as DownloadType])
    .headers({ "content-length": file.bytes, "content-disposition": `attachment; filename="${file.name}"` })
    .send(file.stream);
}
