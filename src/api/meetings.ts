import * as z from "zod/mini";
import { documented, optionalText } from "~/domain/leads/text-fields";
import { named, type Routes, text, time } from "./route";

const addressLength = 2000;

/** People leave out the https://. A webcal:// address is read over HTTPS, unless it names a port that is not for that. */
function asWebAddress(typed: string): string {
  const address = typed
    .replace(/^<(.*)>$/, "$1")
    .replace(/^webcal:(?=\/\/[^/]+:\d+(?<!443)\/)/i, "http:")
    .replace(/^webcals?:/i, "https:");
  return /^[\w-]+(\.[\w-]+)+\//.test(address) ? `https://${address}` : address;
}

function isWebAddress(address: string): boolean {
  return /^https?:\/\/\S+$/i.test(address) && URL.canParse(address);
}

/** Blank or null removes it. */
function webAddress(
  label: string,
  message: string,
): z.ZodMiniOptional<z.ZodMiniType<string, string | null | undefined>> {
  const address = z.pipe(optionalText(label, addressLength), z.transform(asWebAddress));
  const checked = address.check(z.refine((address) => !address || isWebAddress(address), message));
  return z.optional(documented(checked, { type: ["string", "null"] }));
}

export const calendarFields = {
  calendarUrl: webAddress("The calendar’s address", "A calendar’s address starts with https:// or webcal://."),
  meetingLink: webAddress("The video link", "Paste the video link alone. It starts with https://."),
};

const ownCalendar = named(
  "OwnCalendar",
  z.object({ feedHost: z.nullable(text), meetingLink: text, readAt: z.nullable(time), problem: z.nullable(text) }),
);
export type OwnCalendar = z.infer<typeof ownCalendar>;

export const meetingRoutes = {
  "GET /api/meeting-times": {
    summary: "List the times at which someone is free for a meeting",
    access: "anyone",
    reply: z.array(time),
  },
  "GET /api/admin/me/calendar": {
    summary: "Your video link, and how the reading of your calendar goes; its address is never given out",
    access: "staff",
    reply: ownCalendar,
  },
} satisfies Routes;
