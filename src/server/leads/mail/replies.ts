// A reply is a timeline entry, a row of the conversation and an outbox message, all under one id.
import type { Checked } from "~/api";
import { clockIn } from "~/domain/calendar";
import { type Lead, senderOf } from "~/domain/leads/lead";
import { cleanText, emailKey } from "~/domain/leads/plain-text";
import { byteSize } from "~/domain/wording";
import type { Context } from "../../context";
import type { OutboxRow } from "../../db/tables";
import { openFile } from "../../files/file-store";
import { Problem } from "../../http/problem";
import { headerText, type Letter } from "../../mail/letter";
import type { Outcome } from "../../outbox/outcome";
import { newMessage, queue } from "../../outbox/queue";
import { findRecipient, type Worker } from "../desk/assignees";
import { timeFirstAnswer } from "../desk/first-answer";
import { refuseIfUnseen } from "../desk/seen";
import { applyChange, changeLead } from "../desk/work-lead";
import { idFromKey } from "../intake/idempotency";
import { piecesOf, type Upload } from "../intake/uploads";
import { withLead } from "../rows/lead-rows";
import { fileMessage } from "../rows/messages";
import { addToTimeline } from "../rows/timeline";
import { threadBefore } from "./thread";

type Reply = Checked<"POST /api/admin/leads/:id/replies", "body"> & { uploads: Upload[] };

/** By the reference an answer finds its lead, even if a mail service has replaced our Message-ID. */
function withReference(subject: string, { reference }: Lead): string {
  return subject.toUpperCase().includes(reference) ? subject : `${subject} (${reference})`;
}

function signed(text: string, signature = ""): string {
  return text.endsWith(signature) ? text : `${text}\n\n${signature}`;
}

/** All that was asked for, so that a second try can be told from another reply. */
function timelineText({ subject, text, cc, uploads }: Reply): string {
  return [
    `Replied: ${headerText(subject)}`,
    text,
    ...(cc.length > 0 ? [`Copied to ${cc.join(", ")}`] : []),
    ...uploads.map(({ name, bytes }) => `Attached ${name} (${byteSize(bytes)})`),
  ].join("\n");
}

export async function sendReply(
  context: Context,
  by: Worker & { signature?: string },
  leadId: string,
  reply: Reply,
  key: string | undefined,
): Promise<void> {
  const id = idFromKey(`reply ${leadId}`, key);
  const entry = timelineText(reply);
  const files = reply.uploads.map(({ name, file }) => {
    if (!file) throw new Problem(503, `The server has no room for “${name}”, so the reply was not sent.`);
    return { name, content: piecesOf(file) };
  });
  await withLead(context.db, leadId, async (db, lead) => {
    const earlier = await db.selectFrom("timeline").select("text").where("id", "=", id).executeTakeFirst();
    if (earlier && earlier.text !== entry)
      throw new Problem(422, "This reply was sent before, with other words or files.");
    if (earlier) return;
    await refuseIfUnseen(db, leadId, { version: reply.version });
    const { email } = senderOf(lead);
    if (lead.status === "spam") throw new Problem(409, "This lead is marked as spam. Give it another status first.");
    if (!email) throw new Problem(409, "This lead has no email address. Add one under Correct Details.");
    await addToTimeline(db, leadId, by, { id, kind: "reply", text: entry });
    await queue(db, { ...newMessage("reply", { lead_id: leadId, staff_id: by.email ? by.id : null }), id });
    const takesIt = !(await findRecipient(db, lead.assigneeId)) && (await findRecipient(db, by.id));
    await applyChange({ ...context, db }, by, lead, {
      status: lead.status === "new" ? "contacted" : undefined,
      assigneeId: takesIt ? by.id : undefined,
    });
    if (lead.status !== "new") await timeFirstAnswer(db, lead);
    await fileMessage(db, leadId, {
      id,
      direction: "out",
      from: { name: by.name, address: by.email },
      to: [email, ...reply.cc.filter((address) => emailKey(address) !== emailKey(email))],
      subject: withReference(headerText(reply.subject), lead),
      text: signed(reply.text, by.signature),
      files,
    });
  });
  context.wakeOutbox();
}

/** What a refusal means for the lead. A reply that reached its sender has been sent, whatever became of a copy. */
export async function settleReply(
  context: Context,
  message: OutboxRow,
  { to: [sender = ""] }: Letter,
  outcome: Outcome,
): Promise<Outcome> {
  if (!("reason" in outcome) || !outcome.refused) return outcome;
  const id = String(message.lead_id);
  const accepted: string[] = [...JSON.parse(message.accepted), ...(outcome.accepted ?? [])];
  if (accepted.includes(emailKey(sender))) {
    const text = `A copy of the reply was not delivered. ${headerText(cleanText(outcome.reason))}`;
    await withLead(context.db, id, (db) => addToTimeline(db, id, { name: "A refused copy" }, { kind: "reply", text }));
    return { delivered: "sent" };
  }
  if (outcome.final) {
    // The reply has taken the lead out of New, so without this nobody would come back to it.
    const { day } = clockIn(context.content.site.company.timeZone, Date.now());
    await changeLead(context, { id: "", name: "A refused reply", email: "" }, id, { followUpOn: day });
  }
  return outcome;
}

export async function replyLetter(context: Context, lead: Lead, message: OutboxRow): Promise<Letter | undefined> {
  const { db, content } = context;
  const reply = await db.selectFrom("messages").selectAll().where("id", "=", message.id).executeTakeFirstOrThrow();
  const { name, email } = (await findRecipient(db, message.staff_id)) ?? content.site.company;
  const to = senderOf(lead).email;
  if (!to) return undefined;
  // The first is the sender's address, which may have been corrected since.
  const copies: string[] = JSON.parse(reply.recipients).slice(1);
  const stored = await db.selectFrom("files").select("id").where("message_id", "=", reply.id).orderBy("id").execute();
  const files = await Promise.all(stored.map(({ id }) => openFile(db, id)));
  return {
    to: [to],
    cc: copies.filter((address) => address !== emailKey(to)),
    replyTo: { name, address: email },
    subject: reply.subject,
    paragraphs: reply.text.split(/\n{2,}/),
    files: files.flatMap((file) => file ?? []),
    references: await threadBefore(context, reply),
    personal: true,
  };
}
