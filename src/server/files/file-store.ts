// Files live in the database, so that instances and backups share them, and in chunks, so that none is held whole.
import { Readable } from "node:stream";
import type { SelectQueryBuilder } from "kysely";
import type { Database, Tables } from "../db/tables";

const chunkBytes = 256 * 1024;
const chunksAtOnce = 8;

/** An id, a name, and the column of the row that the file is deleted with. */
type NewFile = Pick<Tables["files"], "id" | "name"> & Partial<Omit<Tables["files"], "bytes">>;
type Source = AsyncIterable<Buffer> | Iterable<Buffer>;

async function* chunksOf(source: Source): AsyncGenerator<Buffer> {
  let rest = Buffer.alloc(0);
  for await (const piece of source) {
    // Each is stored before the next is read, so a whole one needs no copy.
    if (rest.length === 0 && piece.buffer.byteLength === chunkBytes && piece.length === chunkBytes) {
      yield piece;
      continue;
    }
    rest = Buffer.concat([rest, piece]);
    // Copied, because a view would take all that is behind it to SQLite's thread.
    for (; rest.length >= chunkBytes; rest = rest.subarray(chunkBytes)) yield Buffer.from(rest.subarray(0, chunkBytes));
  }
  if (rest.length > 0) yield rest;
}

/**
 * Call this in the transaction that makes the owner's row. Give it bytes that have all arrived, such as a stream of a
 * temporary file: a slow sender must not hold a transaction open.
 */
export async function storeFile(db: Database, file: NewFile, source: Source): Promise<void> {
  await db
    .insertInto("files")
    .values({ ...file, bytes: 0 })
    .execute();
  const bytes = await storeChunks(db, file.id, source);
  await db.updateTable("files").set({ bytes }).where("id", "=", file.id).execute();
}

/** Gives a file's row its content, and answers with the length. */
export async function storeChunks(db: Database, id: string, source: Source): Promise<number> {
  let bytes = 0;
  for await (const data of chunksOf(source)) {
    await db
      .insertInto("file_chunks")
      .values({ id: `${id}/${bytes}`, file_id: id, data })
      .execute();
    bytes += data.length;
  }
  return bytes;
}

/** The stream fails, rather than ends early, if the file is deleted while it is read. */
export async function openFile(
  db: Database,
  id: string,
): Promise<{ name: string; bytes: number; stream: Readable } | undefined> {
  const file = await db.selectFrom("files").select(["name", "bytes"]).where("id", "=", id).executeTakeFirst();
  async function* chunks(bytes: number): AsyncGenerator<Buffer> {
    for (let offset = 0; offset < bytes; ) {
      const { data } = await db
        .selectFrom("file_chunks")
        .select("data")
        .where("id", "=", `${id}/${offset}`)
        .executeTakeFirstOrThrow();
      offset += data.length;
      yield data;
    }
  }
  return file && { ...file, stream: Readable.from(chunks(file.bytes), { objectMode: false }) };
}

export async function deleteFile(db: Database, id: string): Promise<void> {
  await db.deleteFrom("files").where("id", "=", id).execute();
}

/**
 * Call this in the transaction that deletes the leads, and `shredDiscarded` after it. Their files lose their owner and
 * name at once. Overwriting the bytes too would keep every form waiting.
 */
export async function discardFilesOf(
  transaction: Database,
  leadIds: SelectQueryBuilder<Tables, "leads", { id: string }>,
): Promise<void> {
  await transaction.updateTable("files").set({ lead_id: null, name: "" }).where("lead_id", "in", leadIds).execute();
}

/** Deletes the files that were discarded, a little at a time, and says whether there were any. */
export async function shredDiscarded(db: Database): Promise<boolean> {
  const files = await db.selectFrom("files").select("id").where("name", "=", "").execute();
  for (const { id } of files) {
    const some = db.selectFrom("file_chunks").select("id").where("file_id", "=", id).limit(chunksAtOnce);
    while ((await db.deleteFrom("file_chunks").where("id", "in", some).executeTakeFirst()).numDeletedRows > 0);
    await deleteFile(db, id);
  }
  return files.length > 0;
}
