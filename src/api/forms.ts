import * as z from "zod/mini";
import { isTimeZone } from "~/domain/calendar";
import { calendarDay } from "~/domain/leads/desk-schemas";
import { contactSchema, newsletterSchema, quoteSchema, trapField, urgentSchema } from "~/domain/leads/schemas";
import { documented } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { instant, named, type Routes, text, time, tooMany } from "./route";

export const receipt = z.object({
  id: text,
  reference: text,
  createdAt: time,
  filesNotKept: z.optional(z.array(text)),
});

/** `files` names those that the lead holds, if it has any. */
const formReceipt = named("Receipt", z.extend(receipt, { files: z.optional(z.array(text)) }));
export type FormReceipt = z.infer<typeof formReceipt>;

/** A visitor cannot see or correct these, so whatever they hold, they never refuse a lead. */
function unseen(keywords: z.core.GlobalMeta): z.ZodMiniOptional<z.ZodMiniUnknown> {
  return z.optional(documented(z.unknown(), keywords));
}

const unseenFields = {
  source: unseen({ type: "object", description: "Where the visitor came from, with the fields of a lead's source" }),
  earlierKeys: unseen({ type: "array", description: "The Idempotency-Key of each earlier send whose answer was lost" }),
  [trapField]: unseen({ type: "string", description: "Leave it out: a lead that fills it in is held" }),
};

/** A lead has an addition or lacks it: an empty list of times asks for no meeting. */
function extra<Value>(
  schema: z.ZodMiniType<Value>,
  keywords: z.core.GlobalMeta,
): z.ZodMiniOptional<z.ZodMiniType<NonNullable<Value> | undefined>> {
  const unlessBlank = z.transform((value: Value | null) => (value && String(value) ? value : undefined));
  return z.optional(documented(z.pipe(z.nullable(schema), unlessBlank), keywords));
}

const timesMessage = `Please choose at most ${limits.preferredTimes} times, each an instant such as 2027-01-31T14:00:00Z.`;
const preferredTimes = z.pipe(
  z.array(z.any(), timesMessage).check(z.maxLength(limits.preferredTimes, timesMessage)),
  z.array(instant(timesMessage)).check(z.overwrite((times) => [...new Set(times)].sort())),
);
const knownZone = z.transform((zone: unknown) => (typeof zone === "string" && isTimeZone(zone) ? zone : undefined));

const urgentMessage = "urgent must be true or false.";

const addedFields = {
  urgent: extra(z.boolean(urgentMessage), { type: "boolean" }),
  preferredTimes: extra(preferredTimes, {
    type: "array",
    items: { type: "string", format: "date-time" },
    maxItems: limits.preferredTimes,
  }),
  timeZone: extra(knownZone, { type: "string", description: "The visitor's, such as America/Chicago" }),
  bidDueOn: extra(calendarDay("The bid due date"), {
    type: "string",
    format: "date",
    description: "Becomes the follow-up",
  }),
  ...unseenFields,
};

const contactBody = z.discriminatedUnion(
  "urgent",
  [
    z.extend(contactSchema, { ...addedFields, urgent: extra(z.literal(false), { type: "boolean", enum: [false] }) }),
    z
      .safeExtend(urgentSchema, { ...addedFields, urgent: z.literal(true) })
      // The desk and the mail call every lead something.
      .check(
        z.overwrite((report) => ({
          ...report,
          name: report.name || report.organization || report.phone || report.email,
        })),
      ),
  ],
  { error: ({ code }) => (code === "invalid_union" ? urgentMessage : undefined) },
);

const leadForm = {
  accepts: ["application/json", "multipart/form-data"],
  bodyPart: { name: "lead", bytesAfter: limits.leadFileBytes },
  access: "anyone",
  headers: z.looseObject({ "idempotency-key": z.optional(text) }),
  status: 201,
  reply: formReceipt,
  refusals: {
    413: "The files are too many or too large",
    422: "The Idempotency-Key belongs to other fields",
    ...tooMany,
    503: "Not stored; send it again",
  },
} as const;

export const formRoutes = {
  "POST /api/contact": { ...leadForm, summary: "Send a contact inquiry", body: contactBody },
  "POST /api/pentest-quote": {
    ...leadForm,
    summary: "Request a penetration test quote",
    body: z.extend(quoteSchema, addedFields),
  },
  "POST /api/newsletter": {
    summary: "Ask for a confirmation mail",
    access: "anyone",
    body: newsletterSchema,
    status: 202,
    reply: z.object({ detail: text }),
    refusals: tooMany,
  },
  "GET /api/captcha/challenge": {
    summary: "Get an ALTCHA challenge, good once for 20 minutes",
    access: "anyone",
    reply: z.unknown(),
  },
} satisfies Routes;
