import { type Lead, leadTitle } from "~/domain/leads/lead";
import { leadDeskPath } from "~/site/paths";
import type { Context } from "../context";
import { findRecipient } from "../leads/desk/assignees";
import { deskButton } from "../leads/mail/lead-letters";
import type { Letter } from "../mail/letter";
import { whoIsTold } from "../team/recipients";

/** To the assignee or, with none, to those who are told of such a lead. The mail itself stays on the desk. */
export async function answerNotice(context: Context, lead: Lead): Promise<Letter> {
  const assignee = await findRecipient(context.db, lead.assigneeId);
  return {
    to: assignee ? [assignee.email] : (await whoIsTold(context, lead.form)).leads,
    subject: `New mail from ${leadTitle(lead)} (${lead.reference})`,
    heading: `${leadTitle(lead)} wrote back`,
    paragraphs: ["Read and answer it on the desk. A reply to this notice would not reach them."],
    button: deskButton(context, leadDeskPath(lead.id)),
  };
}
