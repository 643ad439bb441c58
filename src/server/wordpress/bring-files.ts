// Pictures and documents. Nothing shows them yet, so storing one does not rebuild the site.
import { writeFile } from "node:fs/promises";
import { unescape as percentDecode } from "node:querystring";
import { buffer } from "node:stream/consumers";
import { limits } from "~/domain/limits";
import { downloadPath, downloadTypes, extensionOf } from "~/site/downloads";
import { picturePath } from "~/site/pictures";
import type { FileEntry } from "~/workshop/for-server";
import type { Actor } from "../audit/audit";
import type { Context } from "../context";
import { countRows } from "../db/listing";
import type { Database, ImportItemRow } from "../db/tables";
import { storeDownload } from "../downloads/library";
import { readUpload } from "../downloads/read-upload";
import { deleteFile, openFile } from "../files/file-store";
import { fetchOutside, NotFetched } from "../http/fetch-outside";
import { Problem } from "../http/problem";
import { readPicture, storePicture } from "../pictures/library";
import { second, timeFromNow } from "../time";
import { nextItems, take, updateItem } from "./imports";
import { withTemporaryFile } from "./temporary";
import { zippedFileId } from "./uploads-zip";

type Store = (transaction: Database) => Promise<Partial<ImportItemRow>>;
/** By host, how many times running it has not answered. */
type Silences = Map<string, number>;

const filesAtOnce = 3;
const mostSilences = 9;

const missing = (reason: string): Partial<ImportItemRow> => ({ state: "skipped", notes: JSON.stringify([reason]) });

/** From the first of its addresses that has it: the upload itself, or else a copy that a post showed. */
async function download({ config }: Context, urls: string[], silences: Silences): Promise<Buffer> {
  let failure = new NotFetched("Its server could not be reached.");
  for (const url of urls) {
    const { host } = new URL(url);
    if ((silences.get(host) ?? 0) >= mostSilences) continue;
    try {
      const bounds = { siteUrl: config.siteUrl, mostBytes: limits.pictureBytes, timeoutMs: 30 * second };
      const bytes = await fetchOutside(url, bounds);
      silences.delete(host);
      return bytes;
    } catch (error) {
      failure = error as NotFetched;
      silences.set(host, failure.isSilent ? (silences.get(host) ?? 0) + 1 : 0);
    }
  }
  throw failure;
}

async function asDocument(by: Actor, filename: string, filepath: string): Promise<Store> {
  const upload = await readUpload({ filename, filepath });
  return async (db) => {
    const known = await db.selectFrom("downloads").select(["id", "hash"]).execute();
    const twin = known.find(({ hash }) => hash === upload.hash);
    if (twin) return { target: twin.id, path: downloadPath(twin.id) };
    if (known.length >= limits.downloads) return missing(`There are ${limits.downloads} files already.`);
    const isTaken = known.some(({ id }) => id === upload.name);
    const name = isTaken ? upload.name.replace(".", `-${upload.hash.slice(0, 6)}.`) : upload.name;
    const made_at = await storeDownload(db, by, { ...upload, name });
    return { target: name, path: downloadPath(name), made_at };
  };
}

async function asPicture(context: Context, by: Actor, alt: string, path: string): Promise<Store> {
  const picture = await readPicture(context, path, alt).catch((error) => {
    // A picture that ends the workshop's process must not be tried for ever. One that a restart cut off must.
    throw error instanceof Problem || context.workshop.closed ? error : new Problem(400, "It could not be read.");
  });
  return async (db) => {
    const place = { target: picture.id, path: picturePath(picture.id) };
    if (await countRows(db.selectFrom("pictures").where("id", "=", picture.id))) return place;
    if ((await countRows(db.selectFrom("pictures"))) >= limits.pictures)
      return missing(`There are ${limits.pictures} pictures already.`);
    await storePicture(db, by, picture);
    return { ...place, made_at: timeFromNow() };
  };
}

/** What an earlier import made of it, if that is still here. */
async function broughtBefore(db: Database, source: string): Promise<Store | undefined> {
  const place = await db
    .selectFrom("import_items")
    .select(["target", "path"])
    .where("source", "=", source)
    .where(({ or, exists, selectFrom }) =>
      or([
        exists(selectFrom("pictures").select("pictures.id").whereRef("pictures.id", "=", "target")),
        exists(selectFrom("downloads").select("downloads.id").whereRef("downloads.id", "=", "target")),
      ]),
    )
    .executeTakeFirst();
  return place && (async () => place);
}

async function prepare(
  context: Context,
  by: Actor,
  item: ImportItemRow,
  path: string,
  quiet: Silences,
): Promise<Store> {
  const { urls, alt }: FileEntry = JSON.parse(String(item.data));
  const zipped = await openFile(context.db, zippedFileId(item.id));
  const name = percentDecode(String(new URL(item.title).pathname.split("/").at(-1)));
  try {
    await writeFile(path, await (zipped ? buffer(zipped.stream) : download(context, urls, quiet)));
    const isDocument = Object.hasOwn(downloadTypes, extensionOf(name));
    return await (isDocument ? asDocument(by, name, path) : asPicture(context, by, alt, path));
  } catch (error) {
    if (!(error instanceof Problem || error instanceof NotFetched)) throw error;
    return async () => missing(error.message);
  }
}

/** Brings the next few, and says whether there were any. */
export async function bringFiles(context: Context, id: string, by: Actor, silences: Silences): Promise<boolean> {
  const items = await nextItems(context.db, id, true, filesAtOnce);
  const bringing = items.map((item) =>
    withTemporaryFile(async (path) => {
      const store =
        (await broughtBefore(context.db, item.source)) ?? (await prepare(context, by, item, path, silences));
      await context.db.transaction().execute(async (db) => {
        if (!(await take(db, item, "running"))) return;
        await updateItem(db, item.id, await store(db));
        await deleteFile(db, zippedFileId(item.id));
      });
    }),
  );
  await Promise.all(bringing);
  return items.length > 0;
}
