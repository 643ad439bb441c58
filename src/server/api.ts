import fastifyCookie from "@fastify/cookie";
import type { FastifyInstance } from "fastify";
import { authRoutes } from "./auth/auth-routes";
import { authorize } from "./auth/caller";
import { meRoutes } from "./auth/me-routes";
import { providerRoutes } from "./auth/provider/provider-routes";
import { goingLiveRoutes } from "./coming-soon/going-live-routes";
import { articleRoutes } from "./content/article-routes";
import { contentRoutes } from "./content/content-routes";
import { sectionRoutes } from "./content/section-routes";
import type { Context } from "./context";
import { diagnosticsRoutes } from "./diagnostics/diagnostics-routes";
import { downloadRoutes } from "./downloads/download-routes";
import { registerBodyTypes } from "./http/bodies";
import { createRouter } from "./http/router";
import { refuseOtherOrigins } from "./http/same-origin";
import { launchRoutes } from "./launch/launch-routes";
import { deskRoutes } from "./leads/desk/desk-routes";
import { workRoutes } from "./leads/desk/work-routes";
import { formRoutes } from "./leads/intake/form-routes";
import { meetingRoutes } from "./meetings/meeting-routes";
import { newsletterRoutes } from "./newsletter/newsletter-routes";
import { outboxRoutes } from "./outbox/outbox-routes";
import { pictureRoutes } from "./pictures/picture-routes";
import { resultRoutes } from "./results/result-routes";
import { startRoutes } from "./start/start-routes";
import { recipientRoutes } from "./team/recipients";
import { teamRoutes } from "./team/team-routes";
import { wordpressRoutes } from "./wordpress/wordpress-routes";

/** Asked for every few seconds, these would drown the log. */
const polled = ["/healthz", "/statusz", "/api/admin/me", "/api/admin/leads/news", "/api/visit"];

export async function registerApi(app: FastifyInstance, context: Context): Promise<void> {
  await app.register(fastifyCookie);
  await registerBodyTypes(app);
  app.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    refuseOtherOrigins(request, context.config.siteUrl);
    const { access = "owner" } = request.routeOptions.config;
    if (access !== "anyone") request.caller = await authorize(context, request, access);
  });
  app.addHook("onResponse", async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    // The route's pattern, not the address asked for, which can hold a search.
    if (!polled.includes(String(routeOptions.url)))
      log.info({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) }, "request");
  });

  const route = createRouter(app);
  for (const addRoutes of [
    authRoutes,
    providerRoutes,
    meRoutes,
    teamRoutes,
    startRoutes,
    recipientRoutes,
    contentRoutes,
    launchRoutes,
    sectionRoutes,
    articleRoutes,
    pictureRoutes,
    downloadRoutes,
    wordpressRoutes,
    goingLiveRoutes,
    formRoutes,
    meetingRoutes,
    newsletterRoutes,
    deskRoutes,
    workRoutes,
    resultRoutes,
    outboxRoutes,
    diagnosticsRoutes,
  ])
    addRoutes(route, context);
}
