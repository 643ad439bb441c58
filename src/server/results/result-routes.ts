import { isbot } from "isbot";
import { clockIn } from "~/domain/calendar";
import { usableSource } from "~/domain/leads/source";
import { conversionName, keysOf, otherKey } from "~/domain/results";
import { paths } from "~/site/paths";
import { sessionCookie } from "../auth/caller";
import type { Context } from "../context";
import type { Router } from "../http/router";
import { networkOf } from "../limits/rate-limit";
import { conversionsCsv } from "./conversions";
import { type Range, rangeOf, readRows, readSummary } from "./read-results";

export function resultRoutes(route: Router, { db, content, visits }: Context): void {
  route("POST /api/visit", async ({ body, headers, cookies, ip }) => {
    const agent = headers["user-agent"]?.slice(0, 500);
    // Only staff have a cookie. It is not looked up, because counting never waits for the database.
    if (!agent || isbot(agent) || headers["sec-purpose"] || cookies[sessionCookie]) return;
    const keys = keysOf(usableSource(body));
    if (keys.page === paths.admin) return;
    const page = content.edition.cache.has(keys.page) ? keys.page : otherKey;
    visits.count(clockIn(content.site.company.timeZone, Date.now()).day, { ...keys, page }, networkOf(ip));
  });

  async function upToDate(query: Parameters<typeof rangeOf>[0]): Promise<Range> {
    await visits.flush();
    return rangeOf(query, content.site.company.timeZone);
  }
  route("GET /api/admin/results", async ({ query }) => readRows(db, await upToDate(query), query.by ?? "page"));
  route("GET /api/admin/results/summary", async ({ query }) => readSummary(db, await upToDate(query)));
  route("GET /api/admin/results/conversions", async ({ query }, reply) => {
    const csv = await conversionsCsv(db, query.name || conversionName);
    return reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", 'attachment; filename="google-ads-conversions.csv"')
      .send(csv);
  });
}
