// What each kind of outbox message is, and so the one place where the outbox meets the features.

import type { Lead } from "~/domain/leads/lead";
import { linkLetter } from "./auth/links";
import type { Context } from "./context";
import type { OutboxRow } from "./db/tables";
import { answerNotice } from "./inbox/answer-notice";
import { answeredToInbox } from "./inbox/state";
import { assignees } from "./leads/desk/assignees";
import { findLead } from "./leads/desk/find-leads";
import { remindedAddresses } from "./leads/intake/urgent";
import { dueDigest, dueDigestOwner } from "./leads/mail/due-digest";
import { heldDigest } from "./leads/mail/held-digest";
import { acknowledgement, assignment, notification } from "./leads/mail/lead-letters";
import { invitation } from "./leads/mail/meetings";
import { replyLetter, settleReply } from "./leads/mail/replies";
import { postWebhook } from "./leads/mail/webhook";
import type { Letter } from "./mail/letter";
import { eraseSavedMail } from "./mail/mailbox";
import { confirmationLetter } from "./newsletter/confirmation-letter";
import { laneOf } from "./outbox/lanes";
import type { Outcome } from "./outbox/outcome";
import type { Handlers } from "./outbox/worker";
import { troubleLetter } from "./status/troubles";
import { nobodyToTell, whoIsTold } from "./team/recipients";

const nothingLeft: Outcome = { skipped: "There was nothing left to send." };

export function messageHandlers(context: Context): Handlers {
  const { db, config, mailer } = context;

  async function mail({ id, ...message }: OutboxRow, letter: Letter | undefined, filedUnder = id): Promise<Outcome> {
    if (!letter) return nothingLeft;
    const to = letter.to === "staff" ? (await whoIsTold(context)).leads : letter.to;
    if (to.length === 0) return { reason: nobodyToTell, refused: true };
    const ownerId = message.lead_id ?? message.subscriber_id ?? filedUnder;
    const alreadyAccepted = JSON.parse(message.accepted);
    const answerable = laneOf[message.kind] === "visitors" ? await answeredToInbox(context, letter) : letter;
    const outcome = await mailer.send(
      { ...answerable, to },
      { id, ownerId, createdAt: message.created_at, alreadyAccepted },
    );
    // An erasure that ran while this was being saved could not see its file.
    if (!config.smtpUrl && !(await db.selectFrom("outbox").select("id").where("id", "=", id).executeTakeFirst()))
      await eraseSavedMail(config.dataDir, [ownerId]);
    return outcome;
  }

  function aboutLead(send: (message: OutboxRow, lead: Lead) => Promise<Outcome>): Handlers["notification"] {
    return async (message) => {
      const lead = await findLead(db, String(message.lead_id));
      return lead ? send(message, lead) : nothingLeft;
    };
  }

  const staffLink = async (message: OutboxRow): Promise<Outcome> =>
    mail(message, await linkLetter(context, message.id));

  const meeting = aboutLead(async (message, lead) => mail(message, await invitation(context, lead, message)));

  return {
    notification: aboutLead(async (message, lead) =>
      mail(message, { ...(await notification(lead, context)), to: (await whoIsTold(context, lead.form)).leads }),
    ),
    "urgent-notice": aboutLead(async (message, lead) => {
      const to = (await whoIsTold(context)).urgent;
      return to.length > 0 ? mail(message, { ...(await notification(lead, context)), to }) : nothingLeft;
    }),
    "urgent-reminder": aboutLead(async (message, lead) =>
      lead.status === "new"
        ? mail(message, {
            ...(await notification(lead, context, true)),
            to: await remindedAddresses(context, lead.id, lead.form),
          })
        : nothingLeft,
    ),
    "meeting-for-visitor": meeting,
    "meeting-for-staff": meeting,
    acknowledgement: aboutLead((message, lead) => mail(message, acknowledgement(lead, context))),
    webhook: aboutLead((message, lead) => postWebhook(config, message.id, lead)),
    reply: aboutLead(async (message, lead) => {
      const outcome = await mail(message, await replyLetter(context, message, lead));
      return settleReply(context, message, lead, outcome);
    }),
    async assignment(message) {
      const person = await assignees(db).selectAll().where("id", "=", message.staff_id).executeTakeFirst();
      const lead = message.lead_id ? await findLead(db, message.lead_id) : undefined;
      if (!person || (message.lead_id && lead?.assigneeId !== person.id)) return nothingLeft;
      // Someone who is only invited is told, but not of what.
      return mail(message, assignment(person.email, person.password_hash ? lead : undefined, context));
    },
    "answer-notice": aboutLead(async (message, lead) => mail(message, await answerNotice(context, lead))),
    "due-digest": async (message) => mail(message, await dueDigest(context, message.staff_id), dueDigestOwner),
    "trouble-notice": async (message) => mail(message, await troubleLetter(context, message.id)),
    invitation: staffLink,
    "password-reset": staffLink,
    "held-digest": async (message) => mail(message, await heldDigest(db, message.id, config)),
    async "newsletter-confirmation"(message) {
      const subscriber = await db
        .selectFrom("subscribers")
        .selectAll()
        .where("id", "=", message.subscriber_id)
        .executeTakeFirst();
      return mail(message, subscriber && confirmationLetter(subscriber, context));
    },
  };
}
