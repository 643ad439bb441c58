// While Coming Soon is on, a stranger gets what is listed here and nothing else, whatever route is added later.
import { fastifyCookie } from "@fastify/cookie";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { paths } from "~/site/paths";
import { isPicture, pictureIdOf } from "~/site/pictures";
import type { Site } from "~/site/site";
import { type Audience, comingSoonRoutes } from "~/web/for-server";
import { authorize } from "../auth/caller";
import type { Context } from "../context";
import { privately } from "../http/headers";
import { replyWith } from "../pages/page-routes";

declare module "fastify" {
  interface FastifyRequest {
    /** Set only while Coming Soon is on. */
    audience?: Audience;
  }
}

const ownPages: string[] = [paths.admin, paths.newsletterConfirm, paths.newsletterUnsubscribe];
const ownFiles: string[] = [paths.favicon, paths.tabIcon, paths.touchIcon, paths.mailLogo];
const scriptOrFont = /^\/assets\/[\w./-]+\.(js|css|woff2)$/;

/** The logo, and the drawings on the pages that strangers get. */
function isPictureFor(site: Site, path: string): boolean {
  const scenes = [site.documents.brand.logo?.picture ?? [], comingSoonRoutes(site).map(({ scene }) => scene)].flat();
  return scenes.some((scene) =>
    isPicture(scene)
      ? path.replace(/-\d+\.webp$/, "") === `/pictures/${pictureIdOf(scene)}`
      : path === `/art/${scene}.svg`,
  );
}

async function isStaff(context: Context, request: FastifyRequest): Promise<boolean> {
  request.cookies = fastifyCookie.parse(request.headers.cookie ?? "");
  return authorize(context, request, "staff").then(Boolean, () => false);
}

async function admit(context: Context, request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
  const { site, cache } = context.content.edition;
  const path = request.url.replace(/\?.*/s, "");
  request.audience = "stranger";
  if (ownPages.includes(path.replace(/\/$/, "")) || ownFiles.includes(path) || isPictureFor(site, path)) return true;
  if (request.routeOptions.url === path && scriptOrFont.test(path)) return true;
  if (await isStaff(context, request)) {
    request.audience = "staff";
    return true;
  }
  if (path === "/robots.txt") reply.header("cache-control", "no-cache").send("User-agent: *\nDisallow: /api/\n");
  else {
    // Never a 503, for which nginx would serve its copy of the page from before.
    const status = /\.|^\/(pictures|api)\//.test(path) || !/GET|HEAD/.test(request.method) ? 404 : 200;
    const page = cache.for("stranger").at(paths.home, "");
    await replyWith(
      page.then((prepared) => ({ ...prepared, status })),
      request,
      reply,
    );
  }
  return false;
}

export function gateComingSoon(app: FastifyInstance, context: Context): void {
  app.decorateRequest("audience", undefined);
  app.addHook("onRequest", (request, reply, done) => {
    // The API checks its own callers.
    if (context.content.live || request.routeOptions.config.access) return done();
    admit(context, request, reply).then((isAdmitted) => isAdmitted && done(), done);
  });
  // Prepared replies skip this hook, so `replyWith` does the same.
  app.addHook("onSend", (request, reply, _payload, done) => {
    if (request.audience === "staff") reply.header("cache-control", privately(reply.getHeader("cache-control")));
    done();
  });
}
