// An invitation as calendars read it: RFC 5545 and 5546.
import { emailKey } from "~/domain/leads/plain-text";
import type { Mailbox } from "../config/readers";

interface CalendarEvent {
  method: "REQUEST" | "CANCEL";
  /** Who made it. */
  product: string;
  uid: string;
  sequence: number;
  at: string;
  minutes: number;
  title: string;
  description: string;
  location: string;
  organizer: Mailbox;
  attendees: Mailbox[];
}

function person(property: string, { name, address }: Mailbox, parameters: object = {}): unknown[] {
  // Not every calendar knows the escape for a quotation mark.
  const cn = name.replace(/["\\^]/g, "'");
  const uri = `mailto:${encodeURI(emailKey(address)).replace(/[?#]/g, encodeURIComponent)}`;
  return [property, { cn, ...parameters }, "cal-address", uri];
}

/** A mail program offers no Accept to an event's own organizer, and the firm's mailbox is often both. */
function organizerOf({ organizer, attendees }: CalendarEvent): Mailbox {
  const isInvited = attendees.some(({ address }) => emailKey(address) === emailKey(organizer.address));
  return isInvited ? { ...organizer, address: `no-reply.${organizer.address}` } : organizer;
}

export async function calendarText(event: CalendarEvent): Promise<string> {
  const { default: ICAL } = await import("ical.js");
  // It leaves the space that starts a folded line out of its count.
  ICAL.foldLength = 74;
  const text = (name: string, value: string): unknown[] => [name, {}, "text", value];
  const time = (name: string, at: Date): unknown[] => [name, {}, "date-time", `${at.toISOString().slice(0, 19)}Z`];
  const guest = { role: "REQ-PARTICIPANT", partstat: "NEEDS-ACTION", rsvp: "FALSE" };
  const properties = [
    text("uid", event.uid),
    ["sequence", {}, "integer", event.sequence],
    text("status", event.method === "CANCEL" ? "CANCELLED" : "CONFIRMED"),
    time("dtstamp", new Date()),
    time("dtstart", new Date(event.at)),
    ["duration", {}, "duration", `PT${event.minutes}M`],
    text("summary", event.title),
    text("description", event.description),
    ...(event.location ? [text("location", event.location)] : []),
    person("organizer", organizerOf(event)),
    ...event.attendees.map((attendee) => person("attendee", attendee, guest)),
  ];
  const head = [
    text("version", "2.0"),
    text("prodid", `-//${event.product}//Meetings//EN`),
    text("method", event.method),
  ];
  return ICAL.stringify(["vcalendar", head, [["vevent", properties, []]]]);
}
