import type { Writable } from "node:stream";
import type { FastifyInstance } from "fastify";
import type { Site } from "~/site/site";
import { Workshop } from "~/workshop/for-server";
import { registerApi } from "./api";
import { Sessions } from "./auth/sessions";
import { gateComingSoon } from "./coming-soon/gate";
import type { Config } from "./config/config";
import { LiveSite } from "./content/live-site";
import { noticeOf, siteForMail, withholdPages } from "./content/withheld";
import type { Context } from "./context";
import { loadSigner } from "./db/secret";
import type { Database } from "./db/tables";
import { createServer } from "./http/create-server";
import { securityHeaders } from "./http/headers";
import { startInbox } from "./inbox/reader";
import { startJobs } from "./jobs";
import { createMailer } from "./mail/mailer";
import { deliver } from "./message-handlers";
import { mailLinkRoutes } from "./newsletter/newsletter-routes";
import { OutboxWorker } from "./outbox/worker";
import { writeAwayFiles } from "./pages/away-files";
import type { SiteFiles } from "./pages/built-assets";
import { PageCache } from "./pages/page-cache";
import { registerPages } from "./pages/page-routes";
import { PictureFiles } from "./pictures/picture-files";
import { servePictures } from "./pictures/serve-pictures";
import { VisitCounter } from "./results/visit-counter";

interface Dependencies {
  config: Config;
  /** As shipped. What has been published since is laid over it. */
  site: Site;
  /** Closed with the app. */
  db: Database;
  adminPassword: string;
  files: SiteFiles;
  logTo: Writable;
  /** Runs before any route is added, so that a plugin can see them all. */
  beforeRoutes?(app: FastifyInstance): Promise<unknown>;
}

/** The whole site, with its outbox worker running, ready to listen. */
export async function createApp({
  config,
  site,
  db,
  adminPassword,
  files,
  logTo,
  beforeRoutes,
}: Dependencies): Promise<FastifyInstance> {
  const headers = securityHeaders(config.https);
  const workshop = new Workshop();
  const { provider, siteKey } = config.captcha;
  const settings = { siteUrl: config.siteUrl, assets: files.assets, captcha: { provider, siteKey } };
  const pictures = new PictureFiles(db);
  const content = new LiveSite(
    db,
    site,
    (published) => new PageCache(published, settings, headers, workshop, pictures),
    ({ site, setAside }) => {
      for (const [document, unfit] of setAside) app.log.error({ document }, noticeOf(document, unfit));
      void pictures.keepAtHand(site);
      void tellNginx(site);
    },
  );
  const app: FastifyInstance = createServer(config, content, logTo);
  async function tellNginx(published: Site): Promise<void> {
    if (!config.awayDir) return;
    await writeAwayFiles(config.awayDir, published).catch((err: unknown) =>
      app.log.error({ err }, "AWAY_DIR not written"),
    );
  }
  await content.start();
  await tellNginx(content.site);
  await beforeRoutes?.(app);
  const sign = await loadSigner(db);
  const context: Context = {
    config,
    content,
    db,
    sign,
    sessions: new Sessions({ db, sign }, adminPassword),
    mailer: createMailer(config, {
      get site() {
        return siteForMail(content.edition);
      },
    }),
    workshop,
    pictures,
    visits: new VisitCounter(db),
    log: app.log,
    wakeOutbox: () => outbox.wake(),
  };
  const outbox = new OutboxWorker(context, (message) => deliver(context, message));
  await context.sessions.closeThoseOfOtherPasswords();

  app.addHook("onRequest", (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
  withholdPages(app, content);
  gateComingSoon(app, context);
  servePictures(app, content, pictures);
  await registerPages(app, content, db, files.folder);
  await app.register(async (scope) => mailLinkRoutes(scope, context));
  await app.register((scope) => registerApi(scope, context));

  const stopJobs = startJobs(context);
  await outbox.start();
  const stopInbox = config.imap && startInbox(context, config.imap);
  app.addHook("onClose", async () => {
    stopJobs();
    stopInbox?.();
    context.workshop.close();
    await outbox.stop();
    await context.visits.flush().catch((error: unknown) => app.log.error({ err: error }, "visits not stored"));
    context.mailer.close();
    await db.destroy();
    // Last, or a scheduled article that it was reading would be refused as unreadable.
    content.texts.workshop.close();
  });
  await app.ready();
  return app;
}
