// What each kind of outbox message is, and so the one place where the outbox meets the features.

import type { Lead } from "~/domain/leads/lead";
import type { MessageKind } from "~/domain/messages";
import { laneOf } from "~/domain/messages";
import { linkLetter } from "./auth/links";
import type { Context } from "./context";
import type { OutboxRow } from "./db/tables";
import { answerNotice } from "./inbox/answer-notice";
import { answeredToInbox } from "./inbox/state";
import { dueDigest, dueDigestOwner } from "./leads/mail/due-digest";
import { heldDigest } from "./leads/mail/held-digest";
import { acknowledgement, assignment, notification } from "./leads/mail/lead-letters";
import { invitation } from "./leads/mail/meetings";
import { replyLetter, settleReply } from "./leads/mail/replies";
import { urgentNotice, urgentReminder } from "./leads/mail/urgent";
import { postWebhook } from "./leads/mail/webhook";
import { findLead } from "./leads/rows/lead-rows";
import type { Letter } from "./mail/letter";
import { eraseSavedMail } from "./mail/mailbox";
import { confirmationLetter } from "./newsletter/confirmation-letter";
import type { Outcome } from "./outbox/outcome";
import { troubleLetter } from "./status/troubles";
import { nobodyToTell } from "./team/recipients";

/** Writes a message from what is stored now, or nothing if the reason for it has gone. */
type Compose<About extends unknown[]> = (context: Context, ...about: About) => Promise<Letter | undefined>;

function aboutLead(compose: Compose<[Lead, OutboxRow]>): Compose<[OutboxRow]> {
  return async (context, message) => {
    const lead = await findLead(context.db, String(message.lead_id));
    return lead && compose(context, lead, message);
  };
}

const letters: Record<Exclude<MessageKind, "webhook">, Compose<[OutboxRow]>> = {
  notification: aboutLead((context, lead) => notification(context, lead)),
  acknowledgement: aboutLead(acknowledgement),
  "urgent-notice": aboutLead(urgentNotice),
  "urgent-reminder": aboutLead(urgentReminder),
  "meeting-for-visitor": aboutLead(invitation),
  "meeting-for-staff": aboutLead(invitation),
  reply: aboutLead(replyLetter),
  "answer-notice": aboutLead(answerNotice),
  assignment,
  "held-digest": heldDigest,
  "due-digest": dueDigest,
  "trouble-notice": troubleLetter,
  "newsletter-confirmation": confirmationLetter,
  invitation: (context, { id }) => linkLetter(context, id),
  "password-reset": (context, { id }) => linkLetter(context, id),
};

const nothingLeft: Outcome = { skipped: "There was nothing left to send." };

/** Makes one attempt to send a message. */
export async function deliver(context: Context, message: OutboxRow): Promise<Outcome> {
  const { db, config, mailer } = context;
  const { id, kind, lead_id, subscriber_id, created_at } = message;
  if (kind === "webhook") {
    const lead = await findLead(db, String(lead_id));
    return lead ? postWebhook(config, id, lead) : nothingLeft;
  }

  const letter = await letters[kind](context, message);
  if (!letter) return nothingLeft;
  if (letter.to.length === 0) return { reason: nobodyToTell, refused: true };
  const ownerId = lead_id ?? subscriber_id ?? (kind === "due-digest" ? dueDigestOwner : id);
  const posting = { id, ownerId, createdAt: created_at, alreadyAccepted: JSON.parse(message.accepted) };
  const answerable = laneOf[kind] === "visitors" ? await answeredToInbox(context, letter) : letter;
  const outcome = await mailer.send(answerable, posting);
  // An erasure that ran while this was being saved could not see its file.
  if (!config.smtpUrl && !(await db.selectFrom("outbox").select("id").where("id", "=", id).executeTakeFirst()))
    await eraseSavedMail(config.dataDir, [ownerId]);
  return kind === "reply" ? settleReply(context, message, letter, outcome) : outcome;
}
