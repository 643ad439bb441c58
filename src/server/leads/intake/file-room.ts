// Who gets the room that ATTACHMENT_QUOTA_MB sets aside for visitors' files.
import type { Context } from "../../context";
import { takeTurn } from "../../db/site-state";
import type { Database } from "../../db/tables";
import { deleteFile } from "../../files/file-store";
import { takeAllowance } from "../../limits/rate-limit";
import { noteReached } from "../../limits/reached";
import { lockLead, saveLead } from "../rows/lead-rows";

/** Once half the room is taken, a sender who has added this part of it in a day may add no more. */
const dailyShare = 1 / 20;

const bytesOf = (files: { bytes: unknown }[]): number => files.reduce((sum, { bytes }) => sum + Number(bytes), 0);
const kilobytes = (bytes: number): number => Math.ceil(bytes / 1024);

/** Frees this much from spam, or says that it cannot. The leads stay, and name what they lost. */
async function takeFrom(db: Database, spam: { id: string }[], needed: number): Promise<boolean> {
  for (const { id } of spam) {
    const lead = await lockLead(db, id);
    // Staff may have restored or erased it since.
    if (lead?.status !== "spam") continue;
    const files = await db.selectFrom("files").selectAll().where("lead_id", "=", id).orderBy("id").execute();
    for (const file of files) await deleteFile(db, file.id);
    await saveLead(db, { ...lead, filesNotKept: files.map(({ name }) => name) });
    needed -= bytesOf(files);
    if (needed <= 0) return true;
  }
  return false;
}

/** Whether all of these can be kept. `context.db` is the transaction that will store them. */
export async function makeRoomFor(
  context: Context,
  uploads: { bytes: number; file?: object }[],
  { network, isHeld }: { network: string; isHeld: boolean },
): Promise<boolean> {
  if (uploads.length === 0) return true;
  const { db, config } = context;
  await takeTurn(db, "filesAddedAt");
  const stored = db.selectFrom("files").select(db.fn.sum("bytes").as("bytes")).where("lead_id", "is not", null);
  const total = bytesOf([...(await stored.execute()), ...uploads]);
  const room = config.attachmentQuotaBytes;
  const isWhole = uploads.every(({ file }) => file);
  const share = { amount: kilobytes(bytesOf(uploads)), max: kilobytes(room * dailyShare), part: isHeld ? "/held" : "" };
  const hasShare = isWhole && (await takeAllowance(context, "fileKilobytes", network, share));
  const limit = hasShare ? room : room / 2;
  if (isWhole && total <= limit) return true;

  // To a lead, what spam holds is as good as free. The largest goes first, so that the fewest lose anything.
  const spam = isHeld
    ? []
    : await db
        .selectFrom("files")
        .innerJoin("leads", "leads.id", "lead_id")
        .select(["leads.id", db.fn.sum("bytes").as("bytes")])
        .where("status", "=", "spam")
        .groupBy("leads.id")
        .orderBy("bytes", "desc")
        .execute();
  const fits = isWhole && total - bytesOf(spam) <= limit;
  if (fits && total <= room) return true;
  await noteReached(db, "files");
  return fits && takeFrom(db, spam, total - room);
}
