// Keeps the files that an import needs from a ZIP of the uploads folder, where any instance can find them.
import { unescape as percentDecode } from "node:querystring";
import { buffer } from "node:stream/consumers";
import { openPromise, type Entry as ZipEntry, type ZipFile } from "yauzl";
import { limits } from "~/domain/limits";
import type { FileEntry } from "~/workshop/for-server";
import type { Database } from "../db/tables";
import { deleteFile, storeFile } from "../files/file-store";
import { fieldProblem, Problem } from "../http/problem";
import { advance } from "./imports";

const mostEntries = 200_000;
const unreadable = fieldProblem(
  400,
  "file",
  "This file is damaged, has a password or is not a ZIP. Make the ZIP again.",
);
export const hasStarted = new Problem(409, "This import has been started already.");

export const zippedFileId = (itemId: string): string => `import-${itemId}`;

/** `2024/05/rack.jpg`, whichever folder was zipped. Where uploads are not sorted by month, the name alone. */
function keyIn(path: string): string {
  return String(/(\d{4}\/\d\d\/)?[^/]*$/.exec(path.slice(-300).normalize("NFC").toLowerCase())?.[0]);
}

async function entriesOf(zip: ZipFile, wanted: Set<string>): Promise<Map<string, ZipEntry>> {
  const entries = new Map<string, ZipEntry>();
  for await (const entry of zip.eachEntry()) {
    // Many programs write names in UTF-8 without saying so.
    const key = [entry.fileName, entry.fileNameRaw.toString()].map(keyIn).find((key) => wanted.has(key));
    if (key && entry.uncompressedSize <= limits.pictureBytes) entries.set(key, entry);
  }
  return entries;
}

/** Answers with how many of the import's files it held. */
export async function keepUploads(db: Database, id: string, path: string): Promise<number> {
  const items = await db
    .selectFrom("import_items")
    .select(["id", "data"])
    .where("import_id", "=", id)
    .where("kind", "=", "file")
    .where("pending", "=", 1)
    .execute();
  const keysOf = (data: string | null): string[] =>
    (JSON.parse(String(data)) as FileEntry).urls.map((url) => keyIn(percentDecode(new URL(url).pathname)));
  const refuse = (): Promise<never> => Promise.reject(unreadable);
  const zip = await openPromise(path, { autoClose: false }).catch(refuse);
  try {
    if (zip.entryCount > mostEntries)
      throw fieldProblem(413, "file", "This ZIP holds too many files. Zip a year at a time.");
    const entries = await entriesOf(zip, new Set(items.flatMap(({ data }) => keysOf(data)))).catch(refuse);
    const found = items.flatMap(({ id: item, data }) => {
      const [entry] = keysOf(data).flatMap((key) => entries.get(key) ?? []);
      return entry ? { fileId: zippedFileId(item), entry } : [];
    });
    if (found.length === 0)
      throw fieldProblem(
        400,
        "file",
        "This ZIP holds none of the export's pictures. Zip the folder wp-content/uploads.",
      );
    if (found.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0) > limits.uploadsZipBytes * 2)
      throw fieldProblem(413, "file", "This ZIP is too large once unpacked. Zip a year at a time.");
    for (const { fileId, entry } of found) {
      const bytes = await zip.openReadStreamPromise(entry).then(buffer).catch(refuse);
      await db.transaction().execute(async (db) => {
        if (!(await advance(db, id, ["waiting"]))) throw hasStarted;
        await deleteFile(db, fileId);
        await storeFile(db, { id: fileId, name: "upload", import_id: id }, [bytes]);
      });
    }
    return found.length;
  } finally {
    zip.close();
  }
}
