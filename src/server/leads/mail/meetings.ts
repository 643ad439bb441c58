import { randomUUID } from "node:crypto";
import { type Lead, leadTitle, type Meeting, senderOf, upcomingMeeting } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/plain-text";
import { limits } from "~/domain/limits";
import { namedTime } from "~/domain/named-time";
import { leadDeskPath } from "~/site/paths";
import type { Context } from "../../context";
import type { Database, OutboxRow } from "../../db/tables";
import { Problem } from "../../http/problem";
import { mailAddresses } from "../../mail/addresses";
import { calendarText } from "../../mail/calendar-event";
import type { Letter } from "../../mail/letter";
import { headerText } from "../../mail/letter";
import { calendarOf } from "../../meetings/own-calendar";
import { newMessage, queue } from "../../outbox/queue";
import { whoIsTold } from "../../team/recipients";
import { timeFromNow } from "../../time";
import { findRecipient, type Worker } from "../desk/assignees";
import { deskButton } from "./lead-letters";

/** The lead's meeting once it is set to `at`, or cancelled by null. The same object, if that changes nothing. */
export function meetingSetTo({ meeting, status }: Lead, at: string | null, by: Worker): Meeting | undefined {
  const standing = meeting && !meeting.cancelled ? meeting : undefined;
  if (at === (standing?.at ?? null)) return meeting;
  const sequence = meeting ? meeting.sequence + 1 : 0;
  if (at === null) return standing && { ...standing, cancelled: true, sequence };
  if (status === "spam") throw new Problem(409, "This lead is marked as spam. Give it another status first.");
  if (at < timeFromNow()) throw new Problem(400, "That time has passed. Choose another.");
  const hostId = standing ? standing.hostId : by.email ? by.id : null;
  return { at, cancelled: false, sequence, hostId, uid: meeting ? meeting.uid : randomUUID() };
}

export function describeChange(before: Meeting | undefined, { at, cancelled }: Meeting, timeZone: string): string {
  const what = cancelled
    ? "Cancelled the meeting on"
    : before && !before.cancelled
      ? "Moved the meeting to"
      : "Confirmed a meeting on";
  return `${what} ${namedTime(at, timeZone)}`;
}

/** Whether a meeting that lay ahead is now with another address, or with none. */
function hasOtherGuest(before: Lead, after: Lead): boolean {
  return upcomingMeeting(before) !== undefined && emailKey(senderOf(before).email) !== emailKey(senderOf(after).email);
}

/** Another guest makes a new version of the event. Without one, a calendar that was told to cancel would not take it back. */
export function withGuestChange(before: Lead, after: Lead): Lead {
  const { meeting } = after;
  if (!meeting || meeting !== before.meeting || !hasOtherGuest(before, after)) return after;
  return { ...after, meeting: { ...meeting, sequence: meeting.sequence + 1 } };
}

/** Tells both sides of a changed meeting, and an address that is no longer the lead's that it is off. */
export async function queueInvitations(transaction: Database, before: Lead, after: Lead): Promise<void> {
  if (after.meeting === before.meeting) return;
  const toVisitor = (): OutboxRow => newMessage("meeting-for-visitor", { lead_id: after.id });
  const former = hasOtherGuest(before, after) && senderOf(before).email;
  await queue(
    transaction,
    newMessage("meeting-for-staff", { lead_id: after.id }),
    ...(senderOf(after).email ? [toVisitor()] : []),
    ...(former ? [{ ...toVisitor(), former_address: emailKey(former) }] : []),
  );
}

const withdrawal = {
  heading: "Invitation withdrawn",
  text: "This invitation no longer applies to this address, so please take it off your calendar.",
};

/** Made from the meeting as it stands, so one that is sent late never takes a calendar back. */
export async function invitation(context: Context, lead: Lead, message: OutboxRow): Promise<Letter | undefined> {
  const { db, config, content } = context;
  const { meeting, reference } = lead;
  const { kind, former_address: former } = message;
  const forVisitor = kind === "meeting-for-visitor";
  if (former && former === emailKey(senderOf(lead).email)) return undefined;
  // A mistyped address may be a stranger's, who is not told the lead's name.
  const sender = former ? { name: former, email: former, phone: "" } : senderOf(lead);
  if (!meeting || (forVisitor && !sender.email)) return undefined;
  const { company, documents } = content.site;
  const { from } = mailAddresses(config, company);
  const host = await findRecipient(db, meeting.hostId);
  const hosts = host ? [host.email] : (await whoIsTold(context, lead.form)).leads;
  const { heading, text } = former
    ? withdrawal
    : documents.mail[meeting.cancelled ? "meetingCancelled" : "meetingConfirmed"];
  const method = former || meeting.cancelled ? "CANCEL" : "REQUEST";
  const link = host && method === "REQUEST" ? (await calendarOf(db, meeting.hostId)).meetingLink : "";
  const deskUrl = config.siteUrl + leadDeskPath(lead.id);

  const event = await calendarText({
    method,
    product: company.name,
    // A meeting from before each had its own must stay the event that calendars already hold.
    uid: meeting.uid ?? `meeting-${lead.id}@breakwater`,
    sequence: meeting.sequence,
    at: meeting.at,
    minutes: limits.meetingMinutes,
    title: headerText(`Meeting with ${forVisitor ? company.name : leadTitle(lead)}`),
    description: (forVisitor ? [text, link, company.phone, reference] : [link, sender.phone, sender.email, deskUrl])
      .filter(Boolean)
      .join("\n"),
    location: link,
    organizer: { name: headerText(company.name), address: from.address },
    attendees: forVisitor
      ? [{ name: headerText(sender.name), address: sender.email }]
      : hosts.map((address) => ({ name: headerText(host?.name ?? address), address })),
  });

  const when = { label: "When", value: namedTime(meeting.at, (forVisitor && lead.timeZone) || company.timeZone) };
  const video = link ? [{ label: "Video link", value: link, href: link }] : [];
  const shared = { heading, calendar: { method, content: event } };
  if (forVisitor)
    return {
      ...shared,
      to: [sender.email],
      replyTo: { name: host?.name ?? company.name, address: host?.email ?? company.email },
      subject: `${heading} (${reference})`,
      paragraphs: [text],
      facts: [when, ...video, { label: "Phone", value: company.phone }],
    };
  return {
    ...shared,
    to: hosts,
    subject: `${heading}: ${leadTitle(lead)} (${reference})`,
    paragraphs: ["Move or cancel it on the lead desk, so that both calendars follow."],
    facts: [when, ...video, { label: "With", value: leadTitle(lead) }],
    button: deskButton(context, leadDeskPath(lead.id)),
  };
}
