import type { ListedLead } from "~/api/lead-shapes";
import type { Database, Tables } from "../../db/tables";
import { storeFile } from "../../files/file-store";
import { piecesOf, type Upload } from "../intake/uploads";

export async function storeAttachments(transaction: Database, leadId: string, uploads: Upload[]): Promise<void> {
  for (const [index, { name, file }] of uploads.entries())
    if (file)
      await storeFile(
        transaction,
        { id: attachmentId(leadId, String(index + 1)), name, lead_id: leadId },
        piecesOf(file),
      );
}

export function attachmentId(leadId: string, number: string): string {
  return `lead-${leadId}-${Number(number)}`;
}

export function attachmentOf({ id, name, bytes, lead_id }: Tables["files"]): ListedLead["attachments"][number] {
  return { name, size: bytes, url: `/api/admin/leads/${lead_id}/files/${id.split("-").at(-1)}` };
}

/** Those that came with the form. */
export async function attachmentsOf(
  db: Database,
  leadIds: string[],
): Promise<(ListedLead["attachments"][number] & { leadId: string | null })[]> {
  if (leadIds.length === 0) return [];
  const files = await db.selectFrom("files").selectAll().where("lead_id", "in", leadIds).orderBy("id").execute();
  return files.filter((file) => !file.message_id).map((file) => ({ leadId: file.lead_id, ...attachmentOf(file) }));
}

const diskFull = ["SQLITE_FULL", "53100"];
let lastInLine: Promise<unknown> = Promise.resolve();

/** Leads with files take turns, so that they never hold every connection. A disk too full for the files still gets the lead. */
export function storeWithFiles<Result>(
  uploads: Upload[],
  store: (uploads: Upload[]) => Promise<Result>,
): Promise<Result> {
  if (uploads.length === 0) return store(uploads);
  const stored = lastInLine
    .then(() => store(uploads))
    .catch((error: NodeJS.ErrnoException) => {
      if (!diskFull.includes(String(error.code))) throw error;
      return store(uploads.map(({ name, bytes }) => ({ name, bytes })));
    });
  lastInLine = stored.catch(() => {});
  return stored;
}
