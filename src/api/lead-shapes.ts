// A lead as the API gives it. The forms' rules are not applied again: a stored lead must always be readable.
import * as z from "zod/mini";
import { questionTypes, roles } from "~/domain/forms/form";
import { type Lead, leadStatuses, timelineKinds } from "~/domain/leads/lead";
import { type LeadSource, sourceLabels } from "~/domain/leads/source";
import { receipt, score } from "./forms";
import { delivery } from "./outbox";
import { count, named, text, time } from "./route";

export const seenUpTo = z.iso.datetime({ precision: 3, error: "seenUpTo must be the `at` of a timeline entry." });

export const leadStatus = z.enum(leadStatuses);

const source: z.ZodMiniType<LeadSource> = z.object(
  Object.fromEntries(Object.keys(sourceLabels).map((name) => [name, z.optional(text)])),
);

export const note = named("Note", z.object({ id: text, text, createdAt: time, by: z.nullable(text), version: text }));
export type Note = z.infer<typeof note>;

const answer = named(
  "Answer",
  z.object({
    id: text,
    type: z.enum(questionTypes),
    label: text,
    role: z.optional(z.enum(roles)),
    value: z.union([text, z.number(), z.boolean(), z.array(text), z.null()]),
    /** As the visitor read it. */
    text,
    weak: z.optional(z.object({ points: z.number(), outOf: z.number(), advice: z.optional(text) })),
  }),
);

const attachments = z.array(named("Attachment", z.object({ name: text, size: count, url: text })));

const message = named(
  "Message",
  z.object({
    id: text,
    direction: z.enum(["in", "out"]),
    /** An address, or a name where there is none. */
    from: text,
    fromName: text,
    to: z.array(text),
    subject: text,
    text,
    /** The earlier mail that it repeats, which `text` leaves out. */
    quoted: text,
    at: time,
    attachments,
    filesNotKept: z.array(text),
  }),
);
export type Message = z.infer<typeof message>;

const record = {
  ...receipt.shape,
  form: text,
  formTitle: text,
  revision: count,
  answers: z.array(answer),
  ...score,
  sales: z.optional(z.boolean()),
  status: leadStatus,
  /** Rises with each change but a note. Send it back with a change, which is refused if it has risen since. */
  version: count,
  /** The time of the latest timeline entry, notes included. Send it back as `seenUpTo`. */
  changedAt: time,
  spamReason: z.nullable(text),
  captchaVerified: z.boolean(),
  source,
  corrects: z.optional(z.object({ id: text, reference: text })),
  entered: z.optional(z.object({ by: text, how: z.enum(["by hand", "by import"]) })),
  urgent: z.boolean(),
  preferredTimes: z.optional(z.array(time)),
  timeZone: z.optional(text),
  bidDueOn: z.optional(text),
  meeting: z.optional(z.object({ at: time, cancelled: z.boolean(), sequence: count, hostId: z.nullable(text) })),
  waitingSince: z.optional(time),
  bouncedAt: z.optional(time),
  attachments,
  assigneeId: z.nullable(text),
  assigneeName: z.nullable(text),
  followUpOn: z.nullable(text),
  value: z.nullable(count),
  monthlyValue: z.nullable(count),
  lostReason: z.nullable(text),
  notes: z.optional(z.array(note)),
  /** Empty for a held lead, and once its delivered messages have been pruned. */
  deliveries: z.array(delivery),
};

export const contactLead = named(
  "ContactLead",
  z.object({
    ...record,
    kind: z.literal("contact"),
    name: text,
    email: text,
    phone: text,
    organization: text,
    servicesInterested: z.array(text),
    otherService: z.optional(text),
    message: text,
  }),
) satisfies z.ZodMiniType<Lead>;

export const quoteLead = named(
  "QuoteLead",
  z.object({
    ...record,
    kind: z.literal("quote"),
    companyName: text,
    industry: text,
    contactName: text,
    contactTitle: text,
    contactEmail: text,
    contactPhone: text,
    networkSize: text,
    externalIPCount: count,
    internalIPCount: count,
    compliance: z.array(text),
    complianceOther: text,
    specialRequirements: text,
  }),
) satisfies z.ZodMiniType<Lead>;

const formLead = named("FormLead", z.object({ ...record, kind: z.literal("form") })) satisfies z.ZodMiniType<Lead>;

export const listedLead = z.union([contactLead, quoteLead, formLead]);
export type ListedLead = z.infer<typeof listedLead>;

const timelineEntry = named(
  "TimelineEntry",
  z.object({
    at: time,
    by: text,
    kind: z.enum(timelineKinds),
    text,
    /** For a reply: its message among the lead's `deliveries`. */
    deliveryId: z.nullish(text),
  }),
);
export type TimelineEntry = z.infer<typeof timelineEntry>;

const relation = { same: z.enum(["email", "phone", "organization"]) };
const details = {
  /** A `tel:` address for the first number in their phone, if it holds one. */
  phoneHref: z.optional(text),
  notes: z.array(note),
  timeline: z.array(timelineEntry),
  messages: z.array(message),
  related: z.array(
    named(
      "RelatedLead",
      z.union([z.extend(contactLead, relation), z.extend(quoteLead, relation), z.extend(formLead, relation)]),
    ),
  ),
};
export const leadDetail = named(
  "LeadDetail",
  z.union([z.extend(contactLead, details), z.extend(quoteLead, details), z.extend(formLead, details)]),
);
export type LeadDetail = z.infer<typeof leadDetail>;
