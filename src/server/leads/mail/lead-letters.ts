import { readableDay } from "~/domain/calendar";
import { answersOf, type Cell, scoreText, weakAnswersOf } from "~/domain/leads/answers";
import { type Lead, leadTitle, senderOf } from "~/domain/leads/lead";
import { sourceAnswers } from "~/domain/leads/source";
import { limits } from "~/domain/limits";
import { namedTime } from "~/domain/named-time";
import type { Form } from "~/site/forms";
import { leadDeskPath, paths } from "~/site/paths";
import { firstPhoneIn } from "~/site/phone";
import type { Context } from "../../context";
import type { OutboxRow } from "../../db/tables";
import type { Fact, Letter } from "../../mail/letter";
import { whoIsTold } from "../../team/recipients";
import { assignees } from "../desk/assignees";
import { attachmentsOf } from "../rows/attachments";
import { findLead } from "../rows/lead-rows";

export function deskButton({ config }: Context, path: string): Letter["button"] {
  return { label: "Open on the lead desk", href: config.siteUrl + path };
}

function askedTimes({ preferredTimes }: Lead, timeZone: string): Cell[] {
  return preferredTimes
    ? [{ label: "Times asked for", value: preferredTimes.map((time) => namedTime(time, timeZone)).join("\n") }]
    : [];
}

function factsOf(lead: Lead): Fact[] {
  return [
    { label: "Reference", value: lead.reference },
    ...(lead.score === undefined ? [] : [{ label: "Score", value: scoreText(lead) }]),
    ...answersOf(lead).map(({ label, value, type }) => ({
      label,
      value: value || "Not given",
      href: type === "phone" ? firstPhoneIn(value)?.getURI() : undefined,
    })),
    ...weakAnswersOf(lead).map(({ label, value }) => ({ label: `Weak answer: ${label}`, value })),
    ...(lead.bidDueOn ? [{ label: "Bid due", value: readableDay(lead.bidDueOn) }] : []),
    ...(lead.followUpOn && lead.followUpOn !== lead.bidDueOn
      ? [{ label: "Follow up on", value: readableDay(lead.followUpOn) }]
      : []),
    ...sourceAnswers(lead.source),
  ];
}

/** With no lead, it is about several that were assigned together. */
export async function assignment(context: Context, { staff_id, lead_id }: OutboxRow): Promise<Letter | undefined> {
  const person = await assignees(context.db).selectAll().where("id", "=", staff_id).executeTakeFirst();
  const assigned = lead_id ? await findLead(context.db, lead_id) : undefined;
  if (!person || (lead_id && assigned?.assigneeId !== person.id)) return undefined;
  // Someone who is only invited is told, but not of what.
  const lead = person.password_hash ? assigned : undefined;
  const heading = lead ? "A lead was assigned to you" : "Leads were assigned to you";
  return {
    to: [person.email],
    subject: lead ? `Assigned to you: ${leadTitle(lead)} (${lead.reference})` : heading,
    heading,
    paragraphs: lead ? [] : ["The desk lists them under Mine."],
    facts: lead && factsOf(lead),
    button: deskButton(context, lead ? leadDeskPath(lead.id) : `${paths.admin}?tab=all&show=mine`),
  };
}

export async function notification(
  context: Context,
  lead: Lead,
  alarm = lead.urgent ? "URGENT: " : "",
): Promise<Letter> {
  const { db, content } = context;
  const files = await attachmentsOf(db, [lead.id]);
  const sender = senderOf(lead);
  const heading =
    alarm +
    {
      contact: "New contact inquiry",
      quote: "New penetration test quote request",
      form: `New answer to ${lead.formTitle}`,
    }[lead.kind];
  const received = new Date(lead.createdAt).toLocaleString("en-US", {
    timeZone: content.site.company.timeZone,
    dateStyle: "full",
    timeStyle: "short",
  });
  // A mailbox name outside ASCII has no header encoding, and a strict mail server would refuse the whole notification.
  const canReply = /^[!-~]+@/.test(sender.email);
  const howToAnswer = canReply
    ? "Replying to this mail writes to the sender."
    : `To answer, ${sender.email ? "write to the address" : "call the number"} below: a reply to this mail would not reach the sender.`;
  return {
    to: (await whoIsTold(context, lead.form)).leads,
    replyTo: canReply ? { name: sender.name, address: sender.email } : undefined,
    subject: `${heading} from ${sender.name}${sender.organization && sender.organization !== sender.name ? `, ${sender.organization}` : ""} (${lead.reference})`,
    heading,
    paragraphs: [
      `Received ${received}. ${howToAnswer}`,
      ...(lead.kind === "quote"
        ? [`The sender was promised a review within ${limits.promisedBusinessDays} business days.`]
        : []),
      ...(lead.corrects
        ? [
            `This replaces ${lead.corrects.reference}: the sender saw no answer to it, made changes and sent it again. Any files that came with it stay there.`,
          ]
        : []),
      ...(lead.preferredTimes && !lead.meeting
        ? ["The sender asked for a meeting, and is waiting for you to confirm a time on the desk."]
        : []),
      ...(lead.filesNotKept
        ? [
            `There was no room for the sender's files, so ask for them: ${lead.filesNotKept.join(", ")}. Delete old leads or raise ATTACHMENT_QUOTA_MB.`,
          ]
        : []),
      ...(lead.captchaVerified ? [] : ["This lead is unverified: the CAPTCHA provider gave no verdict on it."]),
    ],
    facts: [
      ...factsOf(lead),
      ...askedTimes(lead, content.site.company.timeZone),
      ...(files.length > 0 ? [{ label: "Files on the desk", value: files.map(({ name }) => name).join("\n") }] : []),
    ],
    button: deskButton(context, leadDeskPath(lead.id)),
  };
}

/** Nothing, if staff have since taken the address away. */
export async function acknowledgement({ config, content }: Context, lead: Lead): Promise<Letter | undefined> {
  const { email } = senderOf(lead);
  if (!email) return undefined;
  const { company, documents, forms } = content.site;
  const { times, files, urgent } = documents.forms.extras;
  // The form may have come off the site since.
  const form = forms.find(({ slug }) => slug === lead.form) ?? (forms.find(({ slug }) => slug === "contact") as Form);
  const { heading, paragraphs, button } = form.acknowledgement;
  return {
    to: [email],
    replyTo: { name: company.name, address: company.email },
    subject: `${heading} (${lead.reference})`,
    heading,
    paragraphs: [
      ...(lead.urgent ? [urgent.afterSending] : []),
      ...paragraphs,
      ...(lead.preferredTimes && !lead.meeting ? [times.afterSending] : []),
      ...(lead.filesNotKept ? [files.notKept] : []),
    ],
    facts: [
      { label: "Your reference", value: lead.reference },
      ...askedTimes(lead, lead.timeZone ?? company.timeZone),
      { label: "Phone", value: company.phone, href: company.phoneHref },
      { label: "Office hours", value: company.businessHours },
    ],
    button: button && { ...button, href: new URL(button.href, config.siteUrl).href },
    footnote: documents.mail.acknowledgementFootnote,
  };
}
