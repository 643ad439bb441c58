import { recordIfExport } from "../../audit/export-record";
import { captchaProblem } from "../../captcha/admit";
import type { Context } from "../../context";
import { countRows } from "../../db/listing";
import { sendListing } from "../../http/paging";
import { Problem } from "../../http/problem";
import type { Router } from "../../http/router";
import { allowancesReached } from "../../limits/reached";
import { cancelMeetingsFirst } from "../../meetings/cancel-first";
import { subscriberListing } from "../../newsletter/subscribers";
import { countUndelivered } from "../../outbox/deliveries";
import { countedIn, rangeOf } from "../../results/read-results";
import { knownTroubles } from "../../status/troubles";
import { eraseAddress, eraseLeads, missingLeads, samePhoneAs } from "../erasure/erase";
import { isPressing } from "../rows/inquiries";
import { readCounts } from "../rows/lead-counts";
import { readBoard } from "./board";
import { leadsMatching } from "./filter-leads";
import { findLeadDetail, leadListing } from "./find-leads";
import { listLeadForms } from "./lead-forms";
import { newsSince } from "./news";
import { readOverview } from "./overview";
import { refuseIfUnseen } from "./seen";

export function found<Result>(result: Result | undefined | false): Result {
  if (!result) throw new Problem(404, "There is no such lead; it may have been erased.");
  return result;
}

export function deskRoutes(route: Router, context: Context): void {
  const { db, config, content } = context;

  route("GET /api/admin/summary", async () => ({
    leads: await readCounts(db),
    urgent: await countRows(db.selectFrom("leads").where(isPressing)),
    subscribers: await subscriberListing(db, config.siteUrl).count(),
    undelivered: await countUndelivered(db, config),
    captchaProblem: await captchaProblem(context),
    allowancesReached: await allowancesReached(db),
    troubles: await knownTroubles(db),
  }));
  route("GET /api/admin/overview", () => readOverview(db, content.site.company.timeZone));

  for (const [kind, key, what] of [
    ["contact", "GET /api/admin/submissions", "contact forms"],
    ["quote", "GET /api/admin/pentest-submissions", "quote requests"],
  ] as const) {
    route(key, async (request, reply) => {
      await recordIfExport(db, request, what);
      return sendListing(request, reply, leadListing(context, { ...request.query, kind }));
    });
  }

  route("GET /api/admin/leads", async (request, reply) => {
    const { query, caller } = request;
    await recordIfExport(db, request, "leads");
    const assignee = query.assignee === "me" ? caller.id : query.assignee;
    const { from, to, by = "page", key } = query;
    const counted =
      from || to || key ? await countedIn(db, rangeOf(query, content.site.company.timeZone), by, key) : undefined;
    return sendListing(
      request,
      reply,
      leadListing(context, { ...query, assignee, counted, urgentFirst: query.urgentFirst ?? true }),
    );
  });
  route("GET /api/admin/leads/board", ({ caller, query }) =>
    readBoard(context, { ...query, assignee: query.assignee === "me" ? caller.id : query.assignee }),
  );
  route("GET /api/admin/leads/counts", async ({ caller, query: { q } }) => ({
    ...(await readCounts(db, q)),
    due: await countRows(leadsMatching(context, { q, due: true })),
    waiting: await countRows(leadsMatching(context, { q, waiting: true })),
    mine: await countRows(leadsMatching(context, { q, open: true, assignee: caller.id })),
  }));
  route("GET /api/admin/leads/forms", () => listLeadForms(context));
  route("GET /api/admin/leads/news", ({ caller, query }) => newsSince(db, caller, query.since));
  route("GET /api/admin/leads/:id", async ({ params }) => found(await findLeadDetail(db, params.id)));

  route("DELETE /api/admin/leads/:id", async ({ caller, params: { id }, query: { cancelMeeting, ...shown } }) => {
    const chosen = [{ id, ...shown }];
    const seen = cancelMeeting === false ? chosen : await cancelMeetingsFirst(context, caller, chosen);
    const { done, stale } = await eraseLeads(context, caller, seen);
    // Says who changed what.
    if (stale > 0) await refuseIfUnseen(db, id, shown);
    found(done > 0);
  });
  route("POST /api/admin/erase", ({ caller, body }) => eraseAddress(context, caller, body.email, body.related));
  route("POST /api/admin/erase/related", ({ body }) => samePhoneAs(db, body.email));
  route("GET /api/admin/erase/count", async () => ({
    erasures: await countRows(db.selectFrom("audit").where("kind", "=", "erasure")),
  }));
  route("POST /api/admin/erase/missing", ({ body }) => missingLeads(db, body.ids));
}
