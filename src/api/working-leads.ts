import * as z from "zod/mini";
import { copies } from "~/domain/leads/copies";
import { calendarDay, enteredLeadSchema, leadValue, monthlyLeadValue, senderSchema } from "~/domain/leads/desk-schemas";
import { dateOrders, importFieldNames } from "~/domain/leads/import-fields";
import { leadStatuses } from "~/domain/leads/lead";
import { documented, optionalText, requiredText } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { contactLead, leadDetail, note, seenUpTo } from "./lead-shapes";
import { filter, flag, option } from "./lists";
import { count, instant, named, type Routes, text, time, workbookType } from "./route";

const status = option("status", leadStatuses);
const version = z.optional(z.int("version must be a whole number.").check(z.gte(0, "version cannot be negative.")));
const recordId = (message: string): z.ZodMiniString<string> =>
  z.string(message).check(z.regex(/^[\w-]{1,100}$/, message));
const assigneeId = z.nullish(recordId("assigneeId must be a person's id, or null."));
const once = z.looseObject({ "idempotency-key": z.optional(text) });
const stale = { 409: "The lead has changed since that version" };

const work = {
  status: z.optional(status),
  assigneeId,
  followUpOn: z.optional(calendarDay("The follow-up")),
  value: z.optional(leadValue),
  monthlyValue: z.optional(monthlyLeadValue),
  lostReason: z.optional(
    documented(
      z.pipe(
        optionalText("The reason", limits.nameLength),
        z.transform((reason) => reason || null),
      ),
      { type: ["string", "null"] },
    ),
  ),
};

const leadChange = z
  .object({
    ...work,
    /** Confirms or moves the meeting. `null` cancels it. */
    meetingAt: z.nullish(instant("The meeting time must be an instant such as 2027-01-31T14:00:00Z.")),
    /** Refuses a `meetingAt` at which its host is busy. */
    ifFree: z.optional(z.boolean("ifFree must be true or false.")),
    details: z.optional(senderSchema),
    version,
    /** What these fields held when they were read. */
    was: z.optional(z.object(work, "was must hold the fields as they were read.")),
  })
  .check(
    z.refine((change) => Object.keys(change).some((name) => !["version", "was", "ifFree"].includes(name)), {
      error: `status must be one of: ${leadStatuses.join(", ")}.`,
      path: ["status"],
    }),
  );
export type LeadChange = z.output<typeof leadChange>;

const noteText = requiredText("A note", limits.textLength, "Please write the note first.");
const letter = {
  subject: requiredText("The subject", limits.nameLength, "Please write a subject."),
  text: requiredText("The message", limits.textLength, "Please write the message."),
};

const replyTemplates = named(
  "ReplyTemplates",
  z.object({
    version: z.int("version must be a whole number."),
    templates: z
      .array(z.object({ name: requiredText("The name", limits.nameLength, "Please name the template."), ...letter }))
      .check(z.maxLength(limits.replyTemplates, `There is room for ${limits.replyTemplates} templates.`)),
  }),
);
export type ReplyTemplates = z.output<typeof replyTemplates>;

export const importedLead = z.extend(
  z.pick(contactLead, {
    name: true,
    email: true,
    phone: true,
    organization: true,
    servicesInterested: true,
    otherService: true,
    message: true,
    value: true,
    monthlyValue: true,
    assigneeId: true,
    status: true,
  }),
  { date: z.nullable(time) },
);
const importField = z.enum(
  ["", ...importFieldNames, "keep"],
  `columns may name: ${importFieldNames.join(", ")}, keep.`,
);
const byRow = z.array(z.object({ row: count, message: text }));
const importReport = named(
  "ImportReport",
  z.object({
    /** A column with no field is `kept` under its own heading, unless `columns` leaves it blank. */
    columns: z.array(z.object({ heading: text, field: importField, kept: z.boolean(), sample: text })),
    /** A date that could be read two ways, where no other in the file settles it. */
    ambiguousDate: z.nullable(text),
    /** Every row that was understood. Each is added, corrects its lead, or is here already and skipped. */
    leads: z.array(importedLead),
    added: count,
    corrected: count,
    skipped: count,
    skippedRows: z.array(count),
    problems: byRow,
    /** Rows that were taken, with a cell that could not be used kept in the message. */
    warnings: byRow,
    unreadSheets: z.array(text),
  }),
);
export type ImportReport = z.output<typeof importReport>;

const atOnce = `leads must list 1 to ${limits.leadsAtOnce} leads, each with its id.`;

export const workingLeadRoutes = {
  "GET /api/admin/assignees": {
    summary: "List the people that a lead can be assigned to",
    access: "sales",
    reply: z.array(z.object({ id: text, name: text })),
  },
  "POST /api/admin/leads": {
    summary: "Add a lead by hand; nobody is mailed",
    access: "sales",
    headers: once,
    body: enteredLeadSchema,
    status: 201,
    reply: leadDetail,
  },
  "PATCH /api/admin/leads/:id": {
    summary: "Change a lead; a suspect that leaves spam is notified, unless it is set to lost",
    access: "sales",
    body: leadChange,
    reply: leadDetail,
    refusals: {
      409: "The lead has changed since that version, or a field in `was` has; with `ifFree`, the time is taken",
    },
  },
  "POST /api/admin/leads/bulk": {
    summary:
      "Assign, set the status of, or remove several leads; those that have changed since they were seen are left",
    access: "sales",
    body: z.object({
      leads: z
        .array(z.object({ id: recordId(atOnce), version, seenUpTo: z.optional(seenUpTo) }), atOnce)
        .check(z.minLength(1, atOnce), z.maxLength(limits.leadsAtOnce, atOnce)),
      status: z.optional(status),
      assigneeId,
      /** For the later parts of a long list, so that the assignee is mailed once. */
      quiet: z.optional(z.boolean("quiet must be true or false.")),
      remove: z.optional(z.boolean("remove must be true or false.")),
    }),
    reply: z.object({ done: count, stale: count }),
    refusals: { 409: "Removing cancels the leads' meetings, and a cancellation has not left" },
  },
  "POST /api/admin/leads/import": {
    summary:
      "Import leads from a CSV or Excel file; nobody is mailed, and a row that is here already is skipped or corrects its lead",
    access: "sales",
    accepts: ["text/csv", workbookType],
    bodyLimit: limits.importBytes,
    query: z.object({
      preview: flag("preview"),
      columns: z.optional(
        documented(
          z.pipe(
            z.pipe(
              text,
              z.transform((list) => list.split(",")),
            ),
            z.array(importField),
          ),
          {
            type: "string",
            description: "A field for each column, with commas between; blank leaves one out",
          },
        ),
      ),
      dates: filter(option("dates", dateOrders)),
      status: filter(status),
    }),
    body: documented(
      z.custom<Uint8Array>((body) => body instanceof Uint8Array, "The file is empty."),
      { type: "string" },
    ),
    reply: importReport,
    refusals: { 413: "The file is too large" },
  },
  "POST /api/admin/leads/:id/notes": {
    summary: "Add a note",
    access: "sales",
    headers: once,
    body: z.object({ text: noteText }),
    status: 201,
    reply: note,
    refusals: { 422: "The Idempotency-Key belongs to another note" },
  },
  "PATCH /api/admin/leads/:id/notes/:noteId": {
    summary: "Reword a note; with `was`, only if that is still its text",
    access: "sales",
    body: z.object({ text: noteText, was: z.optional(text) }),
    reply: note,
    refusals: { 409: "The note has been reworded since" },
  },
  "DELETE /api/admin/leads/:id/notes/:noteId": {
    summary: "Delete a note; with its `version`, only if it has not been reworded",
    access: "sales",
    query: z.object({ version: filter(text) }),
    refusals: { 409: "The note has been reworded since" },
  },
  "POST /api/admin/leads/:id/replies": {
    summary: "Mail the lead's sender, with the caller in Reply-To; a new lead becomes contacted",
    access: "sales",
    accepts: ["application/json", "multipart/form-data"],
    bodyPart: { name: "reply", bytesAfter: limits.replyFileBytes },
    headers: once,
    body: z.object({ ...letter, cc: copies, version }),
    status: 201,
    reply: leadDetail,
    refusals: {
      ...stale,
      413: "The files are too many or too large",
      422: "The Idempotency-Key belongs to another reply",
    },
  },
  "GET /api/admin/inbox": {
    summary: "Whether the answer to a reply sent now would come to the desk",
    access: "sales",
    reply: z.object({ isRead: z.boolean() }),
  },
  "GET /api/admin/reply-templates": { summary: "Read the reply templates", access: "sales", reply: replyTemplates },
  "PUT /api/admin/reply-templates": {
    summary: "Replace the reply templates",
    access: "sales",
    bodyLimit: limits.documentBytes,
    body: z.object(replyTemplates.shape),
    reply: replyTemplates,
    refusals: { 409: "They have changed since that version" },
  },
  "DELETE /api/admin/leads/:id/waiting": {
    summary: "Say that the lead's mail needs no reply",
    access: "sales",
    query: z.object({ version: filter(z.coerce.number("version must be a whole number.")) }),
    reply: leadDetail,
    refusals: { 409: "The lead has changed since that version" },
  },
  "GET /api/admin/leads/:id/files/:fileId": {
    summary: "Download a file that came with a lead",
    access: "sales",
    reply: z.unknown(),
    produces: "application/octet-stream",
  },
  "GET /api/admin/leads/:id/proposal": {
    summary: "Make a Word draft of a proposal",
    access: "sales",
    reply: z.unknown(),
    produces: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  },
} satisfies Routes;
