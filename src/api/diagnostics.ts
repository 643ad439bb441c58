import * as z from "zod/mini";
import { troubleNames } from "~/domain/troubles";
import { delivery, deliveryState } from "./outbox";
import { count, named, type Routes, text, time } from "./route";

/** `detail` says what is set now or, when not done, how to set it. */
const checklistItem = z.object({
  title: text,
  done: z.boolean(),
  detail: text,
  link: z.optional(z.object({ label: text, href: text })),
});
export type ChecklistItem = z.infer<typeof checklistItem>;

const savedMailSummary = z.object({ name: text, savedAt: time, to: text, subject: text });
export type SavedMailSummary = z.infer<typeof savedMailSummary>;

const savedMail = named("SavedMail", z.extend(savedMailSummary, { text }));
export type SavedMail = z.infer<typeof savedMail>;

const diagnostics = named(
  "Diagnostics",
  z.object({
    mail: z.enum(["smtp", "local"]),
    webhook: z.boolean(),
    checklist: z.array(checklistItem),
    outboxCounts: z.record(deliveryState, count),
    /** The latest 50 undelivered messages, then the latest 20 finished ones. */
    outbox: z.array(delivery),
    /** The latest 50. */
    savedMail: z.array(savedMailSummary),
  }),
);
export type Diagnostics = z.infer<typeof diagnostics>;

const testEmail = named("TestEmail", z.object({ outcome: z.enum(["sent", "saved"]), detail: text }));
export type TestEmailResult = z.infer<typeof testEmail>;

export const diagnosticsRoutes = {
  "GET /healthz": {
    summary: "Whether a lead could be stored now",
    access: "anyone",
    reply: z.object({ status: z.literal("ok") }),
    refusals: { 503: "It could not" },
  },
  "GET /statusz": {
    summary: "Whether anything needs a person",
    access: "anyone",
    reply: z.object({ status: z.literal("ok") }),
    refusals: { 503: `\`detail\` names what does, of: ${troubleNames.join(", ")}` },
  },
  "GET /api/admin/diagnostics": {
    summary: "The launch checklist, the outbox and saved mail",
    access: "sales",
    reply: diagnostics,
  },
  "GET /api/admin/mail/:name": { summary: "Read a mail saved on this server", access: "sales", reply: savedMail },
  "POST /api/admin/test-email": {
    summary: "Send a test mail to staff",
    access: "sales",
    reply: testEmail,
    refusals: { 502: "The mail server's refusal" },
  },
} satisfies Routes;
