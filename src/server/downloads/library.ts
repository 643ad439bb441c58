import { createReadStream } from "node:fs";
import type { LibraryFile } from "~/api/downloads";
import { limits } from "~/domain/limits";
import { downloadPath, extensionOf } from "~/site/downloads";
import { type Actor, audit } from "../audit/audit";
import { mentionFinder } from "../content/read-documents";
import { pathKey, readRedirects } from "../content/redirects";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { storeFile } from "../files/file-store";
import { fieldProblem, Problem } from "../http/problem";
import { timeFromNow } from "../time";
import { fileIdOf } from "./read-downloads";
import type { Upload } from "./read-upload";

const noSuchFile = new Problem(404, "There is no such file. A colleague may have deleted it.");

/** Its row takes any earlier bytes with it. Answers with the time of the change. */
export async function storeDownload(db: Database, by: Actor, { name, hash, path }: Upload): Promise<string> {
  const changed_at = timeFromNow();
  await db.deleteFrom("downloads").where("id", "=", name).execute();
  await db.insertInto("downloads").values({ id: name, hash, changed_by: by.name, changed_at }).execute();
  await storeFile(db, { id: fileIdOf(name, hash), name, download_id: name }, createReadStream(path));
  return changed_at;
}

export function addDownload({ content }: Context, by: Actor, upload: Upload): Promise<void> {
  return content.change(async (db, { site }) => {
    const known = site.downloads[downloadPath(upload.name)];
    // An upload that is sent twice is one file.
    if (known?.hash === upload.hash) return;
    if (known)
      throw fieldProblem(
        409,
        "file",
        `Another file is called ${known.name}. Rename this one, or use Replace under Files.`,
      );
    if (Object.keys(site.downloads).length >= limits.downloads)
      throw fieldProblem(409, "file", `There are ${limits.downloads} files already. Delete some that are not used.`);
    await storeDownload(db, by, upload);
    await audit(db, by, "publishing", `Uploaded the file ${upload.name}`);
  });
}

export function replaceDownload({ content }: Context, by: Actor, name: string, upload: Upload): Promise<void> {
  return content.change(async (db, { site }) => {
    const known = site.downloads[downloadPath(name)];
    if (!known) throw noSuchFile;
    if (extensionOf(name) !== extensionOf(upload.name))
      throw fieldProblem(
        400,
        "file",
        `Its address ends in .${extensionOf(name)}, so only a file of that kind can replace it.`,
      );
    if (known.hash === upload.hash) return;
    await storeDownload(db, by, { ...upload, name });
    await audit(db, by, "publishing", `Replaced the file ${name}`);
  });
}

export async function listDownloads(context: Context): Promise<LibraryFile[]> {
  await context.content.refresh();
  const placesOf = await mentionFinder(context);
  const rows = await context.db
    .selectFrom("downloads")
    .innerJoin("files", "download_id", "downloads.id")
    .select(["name", "bytes", "changed_by as changedBy", "changed_at as changedAt"])
    .orderBy("name")
    .execute();
  return rows.map((row) => ({ ...row, url: downloadPath(row.name), usedIn: placesOf(downloadPath(row.name)) }));
}

export async function deleteDownload(context: Context, by: Actor, name: string): Promise<void> {
  const path = downloadPath(name);
  await context.content.refresh();
  await context.content.change(async (db, { site }) => {
    if (!site.downloads[path]) throw noSuchFile;
    const places = [
      ...(await mentionFinder({ ...context, db }))(path).map(({ title }) => title),
      ...(await readRedirects(db))
        .filter(({ to }) => pathKey(to) === path)
        .map(({ from }) => `the redirect from ${from}`),
    ];
    if (places.length > 0)
      throw new Problem(409, `This file is used in: ${places.slice(0, 20).join(", ")}. Take it out there first.`);
    await db.deleteFrom("downloads").where("id", "=", name).execute();
    await audit(db, by, "publishing", `Deleted the file ${name}`);
  });
}
