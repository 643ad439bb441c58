import ICAL from "ical.js";
import { contactFields } from "./client";

export const samplePdf = (bytes = 2000) =>
  Buffer.concat([Buffer.from("%PDF-1.7\n"), Buffer.alloc(bytes - 9, "sample ")]);

export async function formWithFiles(site, files: Record<string, Uint8Array | string>, fields = {}) {
  const form = new FormData();
  form.append("lead", JSON.stringify({ ...contactFields, captchaToken: await site.solveCaptcha(), ...fields }));
  for (const [name, content] of Object.entries(files)) form.append("files", new Blob([content]), name);
  return form;
}

export async function sendWithFiles(site, files, fields = {}, headers = {}) {
  const response = await fetch(`${site.origin}/api/contact`, {
    method: "POST",
    headers,
    body: await formWithFiles(site, files, fields),
  });
  return { status: response.status, body: await response.json() };
}

/** The calendar events among these mails, as a parser that did not write them reads them. */
export function eventsIn(mails) {
  return mails.flatMap(({ attachments }) => {
    const part = attachments.find(({ mimeType }) => mimeType === "text/calendar");
    if (!part) return [];
    const text = Buffer.from(part.content).toString();
    const calendar = new ICAL.Component(ICAL.parse(text));
    const { organizer, uid, sequence, summary, startDate, attendees } = new ICAL.Event(
      calendar.getFirstSubcomponent("vevent"),
    );
    const to = attendees.map((attendee) => attendee.getFirstValue());
    return {
      method: calendar.getFirstPropertyValue("method"),
      text,
      organizer,
      uid,
      sequence,
      summary,
      to,
      start: startDate.toJSDate().toISOString(),
    };
  });
}
