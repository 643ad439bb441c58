// What one mail does to its lead. From can be forged, so it adds to the conversation and changes no detail.
import type { ImapFlow } from "imapflow";
import { isNamedAsProgram, safeFileName } from "~/domain/leads/attachments";
import { type Lead, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { makeRoomFor } from "../leads/intake/file-room";
import { lockLead, saveLead } from "../leads/rows/lead-rows";
import { fileMessage } from "../leads/rows/messages";
import { addToTimeline } from "../leads/rows/timeline";
import { newMessage, queue } from "../outbox/queue";
import { second } from "../time";
import { type Content, fetchContent, fetchSource, type Heading, idsIn, unreadable } from "./fetch-mail";
import { leadKnowing, leadOfOurMail, matchLead } from "./match-lead";

const mostFiles = 20;
/** A report and the returned mail's headers come before that mail's files. */
const reportBytes = 256 * 1024;

/** Runs `change` under the lead's lock, unless this mail has been filed before. */
function once(
  context: Context,
  mail: Heading,
  leadId: string,
  change: (db: Database, lead: Lead) => Promise<void>,
): Promise<void> {
  return context.db.transaction().execute(async (db) => {
    const lead = await lockLead(db, leadId);
    const claim = db.insertInto("filed_mail").values({ id: mail.key });
    const { numInsertedOrUpdatedRows } = await claim.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    if (lead && numInsertedOrUpdatedRows) await change(db, lead);
  });
}

async function takeBounce(context: Context, client: ImapFlow, mail: Heading): Promise<void> {
  const source = await fetchSource(client, mail.uid, reportBytes);
  const bounce = await context.workshop.make("mailBounce", source).catch((error: unknown) => {
    if (context.workshop.closed) throw error;
  });
  if (!bounce) return;
  const failed = bounce.failed.map(emailKey);
  const clues = { answers: [...idsIn(bounce.ids), ...mail.answers], subject: bounce.subject };
  for (const address of new Set(failed)) {
    const match = await leadKnowing(context.db, clues, [address]);
    if (!match) continue;
    await once(context, { ...mail, key: mail.key + failed.indexOf(address) }, match.id, async (db, lead) => {
      const text = `Mail to ${address} came back undelivered`;
      await addToTimeline(db, lead.id, { name: "The mail server" }, { kind: "mail", text });
      if (address === emailKey(senderOf(lead).email)) await saveLead(db, { ...lead, bouncedAt: mail.at });
    });
  }
}

/** A reply from the desk that copied the mailbox. Where its Message-ID was replaced, its Date still tells. */
async function isFromDesk(db: Database, leadId: string, { headerId, writtenAt }: Heading): Promise<boolean> {
  if (headerId && (await leadOfOurMail(db, headerId))) return true;
  const replies = db
    .selectFrom("outbox")
    .select("created_at")
    .where("lead_id", "=", leadId)
    .where("kind", "=", "reply");
  return (await replies.execute()).some(
    ({ created_at }) => Math.floor(Date.parse(created_at) / second) * second === writtenAt,
  );
}

async function sortFiles(context: Context, lead: Lead, mail: Heading, content: Content): Promise<Content> {
  const all = content.files.map((file) => ({ ...file, name: safeFileName(file.name) || "file" }));
  const wanted = all.filter(({ name }) => !isNamedAsProgram(name)).slice(0, mostFiles);
  const sizes = wanted.map((file) => ({ bytes: file.content.length, file }));
  const fits = await makeRoomFor(context, sizes, { network: mail.from.address, isHeld: lead.status === "spam" });
  const files = fits ? wanted : [];
  const left = all.filter((file) => !files.includes(file)).map(({ name }) => name);
  return { ...content, files, filesNotKept: [...content.filesNotKept.map(safeFileName), ...left].slice(0, 100) };
}

export async function takeMail(context: Context, client: ImapFlow, mail: Heading, isReadable: boolean): Promise<void> {
  if (mail.kind === "automatic") return;
  if (mail.kind === "report") return isReadable ? takeBounce(context, client, mail) : undefined;
  if (await context.db.selectFrom("filed_mail").select("id").where("id", "=", mail.key).executeTakeFirst()) return;
  const match = await matchLead(context, mail);
  if (!match || (match.direction === "out" && (await isFromDesk(context.db, match.lead.id, mail)))) return;
  const { direction } = match;
  const content = isReadable ? await fetchContent(context.workshop, client, mail) : unreadable;

  await once(context, mail, match.lead.id, async (db, lead) => {
    const { key: id, from, to, subject, headerId, at } = mail;
    const author = { name: from.name || from.address };
    if (content.onlyAccepts) {
      if (direction === "in")
        await addToTimeline(db, lead.id, author, { kind: "mail", text: "Accepted an invitation" });
      return;
    }
    const { files, ...words } = await sortFiles({ ...context, db }, lead, mail, content);
    const text = direction === "in" ? "Wrote to us" : "Wrote from their own mail program";
    await addToTimeline(db, lead.id, author, { id, kind: "mail", text });
    const stored = files.map(({ name, content }) => ({ name, content: [content] }));
    await fileMessage(db, lead.id, { id, direction, from, to, subject, headerId, at, ...words, files: stored });
    if (direction === "in" && lead.status !== "spam")
      await queue(db, newMessage("answer-notice", { lead_id: lead.id }));
  });
  context.wakeOutbox();
}
