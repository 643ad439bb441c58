import { buffer } from "node:stream/consumers";
import { LRUCache } from "lru-cache";
import { isPicture, pictureIdOf, pictureWidths, type Scene } from "~/site/pictures";
import type { Site } from "~/site/site";
import type { Database } from "../db/tables";
import { openFile } from "../files/file-store";

const keptBytes = 24 * 1024 * 1024;
const standInWidth = 800;

export const fileIdOf = (id: string, width?: number): string => `picture-${id}${width ? `-${width}` : ""}`;

/** Each publish asks this of every document. */
const named = new WeakMap<object, string[]>();

function picturesIn(data: object): string[] {
  // Copied, since a piece of a string would keep the whole of it in memory.
  const ids =
    named.get(data) ??
    JSON.stringify(data)
      .match(/(?<=picture:|\/pictures\/)\w{20}/g)
      ?.map((id) => Buffer.from(id).toString()) ??
    [];
  named.set(data, ids);
  return ids;
}

/** The bytes of uploaded pictures, the most used of them from memory. They never change, so none goes stale. */
export class PictureFiles {
  private readonly kept: LRUCache<string, Buffer>;

  constructor(db: Database) {
    this.kept = new LRUCache({
      maxSize: keptBytes,
      sizeCalculation: (data) => data.length,
      // One that is pushed out while it is being read is still owed to whoever asked.
      ignoreFetchAbort: true,
      async fetchMethod(fileId) {
        const file = await openFile(db, fileId);
        return file && buffer(file.stream);
      },
    });
  }

  /** WebP. With no width, or one that the picture does not exceed, the whole picture. */
  async read(id: string, width?: number): Promise<Buffer | undefined> {
    return (await this.kept.fetch(fileIdOf(id, width))) ?? (width ? this.read(id) : undefined);
  }

  async ofScene(scene: Scene): Promise<Buffer | undefined> {
    return isPicture(scene) ? this.read(pictureIdOf(scene)) : undefined;
  }

  /** Any size that is in memory, for when the database does not answer. */
  standIn(id: string): Buffer | undefined {
    return [undefined, ...pictureWidths.toReversed()].map((width) => this.kept.get(fileIdOf(id, width))).find(Boolean);
  }

  /** Reads one size of each published picture ahead of any visitor, as far as there is room, so that it has a stand-in. */
  async keepAtHand({ pictures, sources }: Site): Promise<void> {
    const published = Object.keys(pictures).length > 0 ? Object.values(sources as Record<string, object>) : [];
    let room = keptBytes / 2;
    for (const id of new Set(published.flatMap(picturesIn))) {
      // What fails here is read when it is asked for.
      room -= (await this.read(id, standInWidth).catch(() => undefined))?.length ?? 0;
      if (room < 0) return;
    }
  }
}
