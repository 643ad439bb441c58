import { type Downloads, downloadPath } from "~/site/downloads";
import type { Database } from "../db/tables";

/** Each upload has its own, so that a download under way never mixes the old file with the new. */
export const fileIdOf = (name: string, hash: string): string => `download-${name}-${hash}`;

export async function readDownloads(db: Database): Promise<Downloads> {
  const rows = await db.selectFrom("downloads").select(["id as name", "hash"]).execute();
  return Object.fromEntries(rows.map((row) => [downloadPath(row.name), row]));
}
