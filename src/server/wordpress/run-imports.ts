import type { Context } from "../context";
import { bringDocuments, reserveAddresses } from "./bring-documents";
import { bringFiles } from "./bring-files";
import { finish } from "./finish";
import { advance } from "./imports";
import { undo } from "./undo";

/** Carries the oldest unfinished import through, from wherever it was left. Files go first, since texts show them. */
export async function runImports(context: Context): Promise<void> {
  const { db } = context;
  const next = await db
    .selectFrom("imports")
    .select(["id", "stage", "created_by as name"])
    .where("stage", "in", ["running", "undoing"])
    .orderBy("created_at")
    .executeTakeFirst();
  if (!next) return;
  const { id, stage, name } = next;
  if (stage === "undoing") return undo(context, id);

  const isRunning = (): Promise<boolean> => advance(db, id, ["running"]);
  const silences = new Map<string, number>();
  while ((await isRunning()) && (await bringFiles(context, id, { name }, silences)));
  if (await isRunning()) await reserveAddresses(context, id);
  while ((await isRunning()) && (await bringDocuments(context, id, { name })));
  await finish(context, id, { name });
}
