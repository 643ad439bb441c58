import * as z from "zod/mini";
import { allowances } from "~/domain/fair-share";
import { leadKinds, leadStatuses } from "~/domain/leads/lead";
import { emailAddress } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { breakdowns } from "~/domain/results";
import { troubleNames } from "~/domain/troubles";
import { contactLead, leadDetail, leadStatus, listedLead, quoteLead, seenUpTo } from "./lead-shapes";
import { filter, flag, option, paged, searchFields } from "./lists";
import { range } from "./results";
import { count, named, type Routes, text, time } from "./route";

const statusCounts = z.record(leadStatus, count);

const summary = named(
  "Summary",
  z.object({
    leads: z.record(z.enum(leadKinds), statusCounts),
    /** Urgent leads that are still new. */
    urgent: count,
    subscribers: count,
    /** Messages that met a fault, or were only saved before a mail server was set. Mail given up on is left out. */
    undelivered: count,
    /** Why the hosted captcha gave no verdict on the latest form. */
    captchaProblem: z.nullable(text),
    /** Shared allowances that ran short: the pager's in the last hour, the others in the last day. */
    allowancesReached: z.array(z.enum(allowances)),
    /** What `/statusz` names, with why and what to do. */
    troubles: z.array(z.object({ name: z.enum(troubleNames), title: text, why: text, advice: text })),
  }),
);
export type DeskSummary = z.infer<typeof summary>;

const tally = z.object({ label: text, count });
export type Tally = z.infer<typeof tally>;

/** Weeks start on Monday, in the company's time zone, oldest first. */
const overview = named(
  "Overview",
  z.object({
    weeks: z.array(z.object({ start: text, contact: count, quote: count })),
    services: z.array(tally),
    sources: z.array(tally),
  }),
);
export type Overview = z.infer<typeof overview>;

const subscriber = named("Subscriber", z.object({ id: text, email: text, confirmedAt: time, unsubscribeUrl: text }));
export type Subscriber = z.infer<typeof subscriber>;

const erased = named(
  "Erased",
  z.object({
    leads: count,
    subscribers: count,
    /** The references of other leads whose timeline held the address, as after a correction. */
    struckFrom: z.optional(z.array(text)),
    /** The references of the leads that are left with no address and the same phone. */
    samePhone: z.optional(z.array(text)),
  }),
);
export type Erased = z.infer<typeof erased>;

const address = z.object({ email: emailAddress("Please enter a valid email address.") });

const news = named("News", z.object({ at: time, leads: count, changed: z.array(z.object({ id: text, at: time })) }));
export type News = z.infer<typeof news>;

const status = option("status", leadStatuses);
const leadQuery = z.object({
  ...searchFields,
  status: filter(status),
  withoutSpam: flag("withoutSpam"),
  urgentFirst: flag("urgentFirst"),
  notes: flag("notes"),
});

const narrowing = {
  kind: filter(option("kind", leadKinds)),
  form: filter(z.string().check(z.regex(/^[\w-]{1,100}$/, "form must be a form's slug."))),
  assignee: filter(z.string().check(z.regex(/^[\w-]{1,100}$/, "assignee must be a person's id, me or none."))),
  due: flag("due"),
  waiting: flag("waiting"),
};

const stage = named("Stage", z.object({ status: leadStatus, count, value: count, monthlyValue: count }));
export type Stage = z.infer<typeof stage>;

export const deskRoutes = {
  "GET /api/admin/summary": {
    summary: "Count leads, subscribers and undelivered messages",
    access: "sales",
    reply: summary,
  },
  "GET /api/admin/overview": {
    summary: "The last twelve weeks by week, service and source, without spam",
    access: "sales",
    reply: overview,
  },
  "GET /api/admin/submissions": {
    summary: `List contact inquiries, ${paged}`,
    access: "sales",
    query: leadQuery,
    reply: z.array(contactLead),
  },
  "GET /api/admin/pentest-submissions": {
    summary: `List quote requests, ${paged}`,
    access: "sales",
    query: leadQuery,
    reply: z.array(quoteLead),
  },
  "GET /api/admin/leads": {
    summary: `List leads of every form: urgent ones that are still new, then the ${paged}. With \`from\` or \`to\`, those that the results count, and with \`by\` and \`key\`, in that row`,
    access: "sales",
    query: z.extend(leadQuery, {
      ...narrowing,
      open: flag("open"),
      ...range,
      by: filter(option("by", breakdowns)),
      key: filter(z.string().check(z.regex(/^[^\0]{1,200}$/, "key must be that of a row in the results."))),
    }),
    reply: z.array(listedLead),
  },
  "GET /api/admin/leads/board": {
    summary: "Count the open leads by stage, and add up their values",
    access: "sales",
    query: z.object({ q: searchFields.q, ...narrowing }),
    reply: z.array(stage),
  },
  "GET /api/admin/leads/counts": {
    summary: "Count the leads that a search finds, by kind and status, and those that are due, waiting or the caller's",
    access: "sales",
    query: z.object({ q: searchFields.q }),
    reply: z.object({
      contact: statusCounts,
      quote: statusCounts,
      form: statusCounts,
      due: count,
      waiting: count,
      mine: count,
    }),
  },
  "GET /api/admin/leads/forms": {
    summary: "List the forms on the site, and the removed ones that still have leads",
    access: "sales",
    reply: z.array(z.object({ slug: text, title: text, removed: z.boolean() })),
  },
  "GET /api/admin/leads/news": {
    summary:
      "Count the leads that arrived, and name up to 1,000 that colleagues changed, since the `at` of an earlier reply",
    access: "sales",
    query: z.object({
      since: filter(z.iso.datetime({ precision: 3, error: "since must be the `at` of an earlier reply." })),
    }),
    reply: news,
  },
  "GET /api/admin/leads/:id": {
    summary: "Read a lead with its notes, timeline and related leads",
    access: "sales",
    reply: leadDetail,
  },
  "DELETE /api/admin/leads/:id": {
    summary: "Erase a lead with its files, notes and mail, and cancel its meeting unless `cancelMeeting` is false",
    access: "sales",
    query: z.object({
      version: filter(z.coerce.number("version must be a whole number.")),
      seenUpTo: filter(seenUpTo),
      cancelMeeting: flag("cancelMeeting"),
    }),
    refusals: {
      409: "The lead has changed since that version or `seenUpTo`, or its meeting's cancellation has not left",
    },
  },
  "POST /api/admin/erase": {
    summary: "Erase everything held about an address, and cancel its meetings",
    access: "sales",
    refusals: { 409: "A meeting's cancellation has not left" },
    body: z.extend(address, { related: z.optional(z.array(text)) }),
    reply: erased,
  },
  "POST /api/admin/erase/related": {
    summary:
      "List the leads that have no address and share a phone with this one's. An erasure takes those in `related`",
    access: "sales",
    body: address,
    reply: z.array(z.object({ id: text, reference: text, title: text, phone: text })),
  },
  "GET /api/admin/erase/count": {
    summary: "Count erasures, so that whoever holds copies of leads knows when to ask which are gone",
    access: "sales",
    reply: z.object({ erasures: count }),
  },
  "POST /api/admin/erase/missing": {
    summary: "Say which of these leads are gone",
    access: "sales",
    body: z.object({ ids: z.array(z.string().check(z.regex(/^[\w-]{1,100}$/))).check(z.maxLength(limits.pageSize)) }),
    reply: z.array(text),
  },
  "GET /api/admin/subscribers": {
    summary: `List confirmed subscribers, ${paged}`,
    access: "sales",
    query: z.object(searchFields),
    reply: z.array(subscriber),
  },
} satisfies Routes;
