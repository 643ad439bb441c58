import type { FastifyInstance } from "fastify";
import { paths } from "~/site/paths";
import { recordIfExport } from "../audit/export-record";
import { admit } from "../captcha/admit";
import type { Context } from "../context";
import { sendListing } from "../http/paging";
import type { Router } from "../http/router";
import { replyWith } from "../pages/page-routes";
import { isIntactToken } from "./links";
import { confirmSubscription, requestSubscription, subscriberListing, unsubscribe } from "./subscribers";

// A mailbox provider repeats a one-click request that fails, so a link that is used up still succeeds.
const statusOf = { done: 200, untraced: 200, invalid: 404, unavailable: 503 };

export function newsletterRoutes(route: Router, context: Context): void {
  route("POST /api/newsletter", async ({ body, ip }) => {
    await requestSubscription(context, body.email, await admit(context, body.captchaToken, ip), ip);
    // The same for every address, so that the form does not tell who subscribes.
    return { detail: context.content.site.documents.forms.newsletter.thanks.text };
  });
  route("GET /api/admin/subscribers", async (request, reply) => {
    await recordIfExport(context.db, request, "subscribers");
    return sendListing(request, reply, subscriberListing(context.db, context.config.siteUrl, request.query.q));
  });
}

/**
 * The links in mail. Opening one only shows a button, as mail scanners open every link; these POSTs make the change.
 * The token is the whole proof: a mailbox provider's one-click request (RFC 8058) has no cookie and its own origin.
 */
export function mailLinkRoutes(app: FastifyInstance, context: Context): void {
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, _body, done) => done(null));

  for (const [path, act] of [
    [paths.newsletterConfirm, confirmSubscription],
    [paths.newsletterUnsubscribe, unsubscribe],
  ] as const) {
    app.post<{ Querystring: { token?: unknown } }>(path, async (request, reply) => {
      const { token } = request.query;
      const outcome = isIntactToken(token)
        ? await act(context, token).catch((error: unknown) => {
            request.log.error({ err: error, route: path }, "a newsletter link failed");
            return "unavailable" as const;
          })
        : "invalid";
      const page = context.content.edition.cache
        .for(request.audience)
        .variant(path, outcome)
        .then((prepared) => ({ ...prepared, status: statusOf[outcome] }));
      return replyWith(page, request, reply);
    });
  }
}
