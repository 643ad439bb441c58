// A reply's words are its timeline entry, which has the id of the outbox message that sends it.
import type { Checked } from "~/api";
import { clockIn } from "~/domain/calendar";
import { type Lead, senderOf } from "~/domain/leads/lead";
import type { Context } from "../../context";
import type { OutboxRow } from "../../db/tables";
import { Problem } from "../../http/problem";
import type { Letter } from "../../mail/letter";
import { newMessage, queue } from "../../outbox/queue";
import { findRecipient, type Worker } from "../desk/assignees";
import { timeFirstAnswer } from "../desk/first-answer";
import { refuseIfUnseen } from "../desk/seen";
import { applyChange, changeLead } from "../desk/work-lead";
import { idFromKey } from "../intake/idempotency";
import { lockLead } from "../rows/lead-rows";
import { fileMessage } from "../rows/messages";
import { addToTimeline } from "../rows/timeline";
import { headerText } from "./lead-letters";

const opening = "Replied: ";

export async function sendReply(
  context: Context,
  by: Worker,
  leadId: string,
  { subject, text, version }: Checked<"POST /api/admin/leads/:id/replies", "body">,
  key: string | undefined,
): Promise<void> {
  const id = idFromKey(`reply ${leadId}`, key);
  const entry = `${opening}${headerText(subject)}\n${text}`;
  await context.db.transaction().execute(async (db) => {
    const lead = await lockLead(db, leadId);
    const earlier = await db.selectFrom("timeline").select("text").where("id", "=", id).executeTakeFirst();
    if (earlier && earlier.text !== entry) throw new Problem(422, "This reply was sent before, with other words.");
    if (!lead || earlier) return;
    await refuseIfUnseen(db, leadId, { version });
    if (lead.status === "spam") throw new Problem(409, "This lead is marked as spam. Give it another status first.");
    if (!senderOf(lead).email) throw new Problem(409, "This lead has no email address. Add one under Correct Details.");
    await addToTimeline(db, leadId, by, { id, kind: "reply", text: entry });
    await queue(db, { ...newMessage("reply", { lead_id: leadId, staff_id: by.email ? by.id : null }), id });
    if (lead.status === "new") await applyChange({ ...context, db }, by, lead, { status: "contacted" });
    else await timeFirstAnswer(db, lead);
    const from = { name: by.name, address: by.email };
    await fileMessage(db, leadId, { id, direction: "out", from, to: [senderOf(lead).email], subject, text });
  });
  context.wakeOutbox();
}

/** The reply has taken the lead out of New, so without this nobody would come back to it. */
export function followUpRefusedReply(context: Context, leadId: string): Promise<void> {
  const { day } = clockIn(context.content.site.company.timeZone, Date.now());
  return changeLead(context, { id: "", name: "A refused reply", email: "" }, leadId, { followUpOn: day });
}

export async function replyLetter(
  { db, content }: Context,
  message: OutboxRow,
  lead: Lead,
): Promise<Letter | undefined> {
  const { text } = await db
    .selectFrom("timeline")
    .select("text")
    .where("id", "=", message.id)
    .executeTakeFirstOrThrow();
  const [subject = "", ...lines] = text.slice(opening.length).split("\n");
  const { name, email } = (await findRecipient(db, message.staff_id)) ?? content.site.company;
  const to = senderOf(lead).email;
  if (!to) return undefined;
  return {
    to: [to],
    replyTo: { name: headerText(name), address: email },
    subject,
    paragraphs: lines.join("\n").split(/\n{2,}/),
    personal: true,
  };
}
