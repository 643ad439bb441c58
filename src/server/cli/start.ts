import type { Server } from "node:http";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import type { FastifyInstance } from "fastify";
import { paths } from "~/site/paths";
import { createApp } from "../app";
import { resolveAdminPassword } from "../auth/admin-password";
import { sweepScratch } from "../backup/scratch";
import type { Config } from "../config/config";
import { shippedSite } from "../content/shipped";
import { upgrade } from "../content/upgrade";
import { openDatabase } from "../db/database";
import { isLocal } from "../diagnostics/checklist";
import { OwnerError, reasonOf } from "../owner-error";
import { readBuiltFiles } from "../pages/built-assets";
import { second } from "../time";

const requestGraceMs = 15 * second;
const stopDeadlineMs = 25 * second;

function trackSockets(server: Server): Set<Socket> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  return sockets;
}

/** Resolves once a signal has come and the requests in flight have been answered. */
async function serveUntilStopped(app: FastifyInstance, sockets: Set<Socket>): Promise<void> {
  await new Promise((resolve) => {
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
  });
  app.log.info("stopping");
  setTimeout(() => process.exit(1), stopDeadlineMs);
  // Node no longer times requests out once it is closing, so one that stalls would hold up the stop.
  setTimeout(() => app.server.closeAllConnections(), requestGraceMs);
  // Node would wait for connections that fall idle later, and for those a browser opened and never used.
  setInterval(() => {
    app.server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 100);
  await app.close();
}

function banner(
  name: string,
  { siteUrl, https, smtpUrl, dataDir, host, port, captcha }: Config,
  passwordNotice: string,
): string {
  const lines = [
    `${name} is running.`,
    `  Site:      ${siteUrl}${isLocal(siteUrl) ? "" : `  (listening on ${host}:${port})`}`,
    `  Admin:     ${siteUrl}${paths.admin}`,
    `  Password:  ${passwordNotice}`,
  ];
  if (!smtpUrl) lines.push(`  Mail:      saved under ${dataDir} until SMTP_URL is set`);
  if (captcha.provider === "altcha" && !https && !isLocal(siteUrl)) {
    lines.push(
      "Warning: the ALTCHA captcha needs HTTPS anywhere but localhost, so the forms will not work at this SITE_URL.",
    );
  }
  return lines.join("\n");
}

export async function start(config: Config, clientFolder: string): Promise<void> {
  const site = shippedSite();
  const files = readBuiltFiles(clientFolder);
  for (const folder of [tmpdir(), config.dataDir]) await sweepScratch(folder);
  const db = await openDatabase(config, upgrade);
  const password = resolveAdminPassword(config);
  const app = await createApp({ config, site, db, adminPassword: password.value, files, logTo: process.stdout });
  const sockets = trackSockets(app.server);
  // Fastify's own "listening" line would only repeat the banner.
  app.log.level = "warn";
  await app.listen({ port: config.port, host: config.host }).catch(async (error: unknown) => {
    // An exit in the middle of a statement of SQLite's would abort the process.
    await app.close();
    throw new OwnerError(`Cannot listen at HOST ${config.host} and PORT ${config.port}: ${reasonOf(error)}`);
  });
  app.log.level = "info";
  const stopped = serveUntilStopped(app, sockets);
  console.log(banner(site.company.name, config, password.notice));
  await stopped;
}
