import * as z from "zod/mini";
import { isTimeZone } from "~/domain/calendar";
import { captchaMessage, trapField } from "~/domain/forms/form";
import { calendarDay } from "~/domain/leads/desk-schemas";
import { documented, emailAddress } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { instant, named, type Routes, text, time, tooMany } from "./route";

export const receipt = z.object({
  id: text,
  reference: text,
  createdAt: time,
  filesNotKept: z.optional(z.array(text)),
});

export const score = {
  score: z.optional(z.number()),
  outOf: z.optional(z.number()),
  band: z.optional(z.object({ from: z.number(), title: text, text })),
};

/** `files` names those that the lead holds, if it has any. */
const formReceipt = named(
  "Receipt",
  z.extend(receipt, {
    files: z.optional(z.array(text)),
    ...score,
    advice: z.optional(z.array(z.object({ label: text, text, advice: text }))),
    download: z.optional(z.object({ label: text, href: text })),
  }),
);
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

const envelope = {
  /** The `version` of the form's document when its sender read the questions. */
  revision: z.nullish(z.int("revision must be a whole number.").check(z.gte(0), z.lte(2 ** 31 - 1))),
  captchaToken: unseen({ type: "string" }),
  ...addedFields,
};

/** The answers stand beside these fields, and the form's document checks them. */
const flatBody = z.looseObject(envelope);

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
  "POST /api/contact": { ...leadForm, summary: "Send a contact inquiry", body: flatBody },
  "POST /api/pentest-quote": {
    ...leadForm,
    summary: "Request a penetration test quote",
    body: flatBody,
  },
  "POST /api/forms/:slug": {
    ...leadForm,
    summary: "Answer a form, by its questions' and choices' ids",
    body: z.object({ answers: z.record(text, z.unknown(), "answers must be an object."), ...envelope }),
    bodyLimit: limits.documentBytes,
    refusals: { ...leadForm.refusals, 410: "The form has closed" },
  },
  "POST /api/newsletter": {
    summary: "Ask for a confirmation mail",
    access: "anyone",
    body: z.object({
      email: emailAddress("Please enter a valid email address."),
      captchaToken: z.string(captchaMessage).check(z.trim(), z.minLength(1, captchaMessage)),
    }),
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
