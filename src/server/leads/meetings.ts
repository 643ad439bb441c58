import { namedTime } from "~/domain/calendar";
import { type Lead, leadTitle, type Meeting, senderOf } from "~/domain/leads/lead";
import { emailKey } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { leadDeskPath } from "~/site/paths";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";
import { mailAddresses } from "../mail/addresses";
import type { Letter } from "../mail/letter";
import { newMessage, queue } from "../outbox/queue";
import { whoIsTold } from "../team/recipients";
import { timeFromNow } from "../time";
import { findRecipient, type Worker } from "./assignees";
import { headerText } from "./lead-letters";

/** The lead's meeting once it is set to `at`, or cancelled by null. The same object, if that changes nothing. */
export function meetingSetTo({ meeting, status }: Lead, at: string | null, by: Worker): Meeting | undefined {
  const standing = meeting && !meeting.cancelled ? meeting : undefined;
  if (at === (standing?.at ?? null)) return meeting;
  const sequence = meeting ? meeting.sequence + 1 : 0;
  if (at === null) return standing && { ...standing, cancelled: true, sequence };
  if (status === "spam") throw new Problem(409, "This lead is marked as spam. Give it another status first.");
  if (at < timeFromNow()) throw new Problem(400, "That time has passed. Choose another.");
  return { at, cancelled: false, sequence, hostId: standing ? standing.hostId : by.email ? by.id : null };
}

export function describeChange(before: Meeting | undefined, { at, cancelled }: Meeting, timeZone: string): string {
  const what = cancelled
    ? "Cancelled the meeting on"
    : before && !before.cancelled
      ? "Moved the meeting to"
      : "Confirmed a meeting on";
  return `${what} ${namedTime(at, timeZone)}`;
}

/** Tells both sides of a changed meeting, and a corrected address of one that still lies ahead. */
export async function queueInvitations(transaction: Database, before: Lead, after: Lead): Promise<void> {
  const { meeting, id: lead_id } = after;
  const { email } = senderOf(after);
  const hasChanged = meeting !== before.meeting;
  const isAhead = meeting && !meeting.cancelled && meeting.at > timeFromNow();
  if (hasChanged) await queue(transaction, newMessage("meeting-for-staff", { lead_id }));
  if (email && (hasChanged || (isAhead && email !== senderOf(before).email)))
    await queue(transaction, newMessage("meeting-for-visitor", { lead_id }));
}

/** A calendar has no way to write a quotation mark in a name, nor an address outside ASCII. */
function person(name: string, address: string): { name: string; email?: string } {
  const email = emailKey(address);
  return { name: headerText(name).replace(/["\\]/g, "'"), email: /^[!-~]+$/.test(email) ? email : undefined };
}

/** Made from the meeting as it stands, so one that is sent late never takes a calendar back. */
export async function invitation(context: Context, lead: Lead, side: "visitor" | "staff"): Promise<Letter | undefined> {
  const { db, config, content } = context;
  const { meeting, reference } = lead;
  const sender = senderOf(lead);
  if (!meeting || (side === "visitor" && !sender.email)) return undefined;
  const { company, documents } = content.site;
  const { from } = mailAddresses(config, company);
  const host = await findRecipient(db, meeting.hostId);
  const hosts = host ? [host.email] : (await whoIsTold(context)).leads;
  const { heading, text } = documents.mail[meeting.cancelled ? "meetingCancelled" : "meetingConfirmed"];
  const method = meeting.cancelled ? "CANCEL" : "REQUEST";
  const forVisitor = side === "visitor";
  const deskUrl = config.siteUrl + leadDeskPath(lead.id);

  const { createEvent } = await import("ics");
  const { error, value } = createEvent({
    method,
    uid: `meeting-${lead.id}@breakwater`,
    productId: "-//Breakwater//Lead desk//EN",
    sequence: meeting.sequence,
    status: meeting.cancelled ? "CANCELLED" : "CONFIRMED",
    start: Date.parse(meeting.at),
    startInputType: "utc",
    duration: { minutes: limits.meetingMinutes },
    title: headerText(`Meeting with ${forVisitor ? company.name : leadTitle(lead)}`),
    description: forVisitor
      ? `${text}\n${company.phone}\n${reference}`
      : [sender.phone, sender.email, deskUrl].filter(Boolean).join("\n"),
    organizer: person(company.name, from.address),
    attendees: (forVisitor
      ? [person(sender.name, sender.email)]
      : hosts.map((email) => person(host?.name ?? email, email))
    )
      .filter(({ email }) => email)
      .map((attendee) => ({ ...attendee, rsvp: false, partstat: "NEEDS-ACTION", role: "REQ-PARTICIPANT" })),
  });
  if (!value) throw error;

  const when = { label: "When", value: namedTime(meeting.at, (forVisitor && lead.timeZone) || company.timeZone) };
  const shared = { heading, calendar: { method, content: value } };
  if (forVisitor)
    return {
      ...shared,
      to: [sender.email],
      replyTo: { name: headerText(host?.name ?? company.name), address: host?.email ?? company.email },
      subject: `${heading} (${reference})`,
      paragraphs: [text],
      facts: [when, { label: "Phone", value: company.phone }],
    };
  return {
    ...shared,
    to: hosts,
    subject: headerText(`${heading}: ${leadTitle(lead)} (${reference})`),
    paragraphs: ["Move or cancel it on the lead desk, so that both calendars follow."],
    facts: [when, { label: "With", value: leadTitle(lead) }],
    button: { label: "Open on the lead desk", href: deskUrl },
  };
}
