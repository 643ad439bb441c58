// A lead's conversation: what staff sent from the desk, and what was read from the mailbox.
import type { Message } from "~/api/lead-shapes";
import { type Lead, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import type { Mailbox } from "../../config/readers";
import type { Database } from "../../db/tables";
import { storeFile } from "../../files/file-store";
import { timeFromNow } from "../../time";
import { attachmentId, attachmentOf } from "./attachments";
import { lockLead, saveLead } from "./lead-rows";

/** Lower numbers are for the files that came with the form. */
const firstFileNumber = 101;

interface NewMessage {
  /** For a reply from the desk, that of its timeline entry and of the outbox message that sends it. */
  id: string;
  direction: Message["direction"];
  from: Mailbox;
  /** Copies included. The lead knows these addresses from now on. */
  to: string[];
  subject: string;
  text: string;
  quoted?: string;
  /** The Message-ID of a mail from the mailbox, in its angle brackets. */
  headerId?: string;
  at?: string;
  files?: { name: string; content: AsyncIterable<Buffer> | Iterable<Buffer> }[];
  filesNotKept?: string[];
}

/**
 * Call this under the lead's lock, after any other change to the lead. It waits for us while the last word is theirs.
 */
export async function fileMessage(transaction: Database, leadId: string, message: NewMessage): Promise<void> {
  const { id, direction, from, at = timeFromNow(), files = [] } = message;
  const ofLead = transaction.selectFrom("messages").select("id").where("lead_id", "=", leadId);
  const isLatest = !(await ofLead.where("at", ">", at).executeTakeFirst());
  await transaction
    .insertInto("messages")
    .values({
      id,
      lead_id: leadId,
      direction,
      from_name: from.name,
      from_address: emailKey(from.address),
      recipients: JSON.stringify(message.to.map(emailKey)),
      subject: message.subject,
      text: message.text,
      quoted: message.quoted ?? "",
      header_id: message.headerId ?? null,
      files_not_kept: JSON.stringify(message.filesNotKept ?? []),
      at,
    })
    .execute();

  const earlier = await transaction.selectFrom("files").select("id").where("lead_id", "=", leadId).execute();
  let number = Math.max(firstFileNumber, ...earlier.map((file) => Number(file.id.split("-").at(-1)) + 1));
  for (const { name, content } of files) {
    const file = { id: attachmentId(leadId, String(number++)), name, lead_id: leadId, message_id: id };
    await storeFile(transaction, file, content);
  }

  const lead = (await lockLead(transaction, leadId)) as Lead;
  // A late arrival may not have been read by whoever wrote last, so theirs always counts.
  if (direction === "in" && lead.status !== "spam") lead.waitingSince ??= at;
  else if (isLatest) lead.waitingSince = undefined;
  if (emailKey(from.address) === emailKey(senderOf(lead).email)) lead.bouncedAt = undefined;
  await saveLead(transaction, lead);
}

/** Oldest first. */
export async function messagesOf(db: Database, leadId: string): Promise<Message[]> {
  const rows = await db.selectFrom("messages").selectAll().where("lead_id", "=", leadId).orderBy("at").execute();
  const files = await db.selectFrom("files").selectAll().where("lead_id", "=", leadId).orderBy("id").execute();
  return rows.map(({ id, direction, subject, text, quoted, at, ...row }) => ({
    id,
    direction,
    from: row.from_address || row.from_name,
    fromName: row.from_name,
    to: JSON.parse(row.recipients),
    subject,
    text,
    quoted,
    at,
    attachments: files.filter(({ message_id }) => message_id === id).map(attachmentOf),
    filesNotKept: JSON.parse(row.files_not_kept),
  }));
}
