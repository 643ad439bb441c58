import { resolve } from "node:path";
import type { FastifyInstance } from "fastify";
import { createApp } from "./app";
import { resolveAdminPassword } from "./auth/admin-password";
import { loadConfig } from "./config/load-config";
import { shippedSite } from "./content/shipped";
import { upgrade } from "./content/upgrade";
import { openDatabase } from "./db/database";
import { sourceAssets } from "./pages/source-assets";

/** The app as `npm run dev` serves it: the same but for its scripts and styles, which come from Vite. */
export async function createDevelopmentApp(port: number): Promise<FastifyInstance> {
  const config = loadConfig({ PORT: String(port) });
  const db = await openDatabase(config, upgrade);
  const password = resolveAdminPassword(config);
  console.log(`Admin password: ${password.notice}`);
  const files = { folder: resolve("dist/client"), assets: sourceAssets };
  return createApp({ config, site: shippedSite(), db, adminPassword: password.value, files, logTo: process.stdout });
}
