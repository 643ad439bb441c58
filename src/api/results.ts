import * as z from "zod/mini";
import { calendarDay } from "~/domain/leads/desk-schemas";
import { documented, optionalText } from "~/domain/leads/text-fields";
import { limits } from "~/domain/limits";
import { breakdowns, conversionName } from "~/domain/results";
import { filter, option } from "./lists";
import { count, named, type Routes, text } from "./route";

export const range = { from: z.optional(calendarDay("from")), to: z.optional(calendarDay("to")) };
const figures = { visits: count, leads: count, won: count, value: count, monthlyValue: count };

const resultRow = named("ResultRow", z.object({ key: text, ...figures }));
export type ResultRow = z.output<typeof resultRow>;

const resultSummary = named(
  "ResultSummary",
  z.object({
    from: text,
    to: text,
    ...figures,
    /** The leads that began with a visit, and so not those that staff entered. */
    leadsFromVisits: count,
    medianAnswerSeconds: z.nullable(count),
    step: z.enum(["day", "week", "month"]),
    /** Each key is the period's first day. */
    periods: z.array(resultRow),
  }),
);
export type ResultSummary = z.output<typeof resultSummary>;

export const resultRoutes = {
  "POST /api/visit": {
    summary: "Count a visit; the site's own script calls this",
    access: "anyone",
    bodyLimit: 16 * 1024,
    body: documented(z.unknown(), { type: "object", description: "The fields of a lead's source" }),
  },
  "GET /api/admin/results": {
    summary:
      "Visits, leads, wins and their value, best first; for the last 30 days unless `from` and `to` say otherwise",
    access: "sales",
    query: z.object({ ...range, by: filter(option("by", breakdowns)) }),
    reply: z.array(resultRow),
  },
  "GET /api/admin/results/summary": {
    summary: "The same in total and over time, with the median time to a first answer",
    access: "sales",
    query: z.object(range),
    reply: resultSummary,
  },
  "GET /api/admin/results/conversions": {
    summary: `Every won lead that came with an ad's click id, for Google Ads; \`name\` replaces "${conversionName}"`,
    access: "sales",
    query: z.object({ name: optionalText("name", limits.nameLength) }),
    produces: "text/csv",
    reply: text,
  },
} satisfies Routes;
