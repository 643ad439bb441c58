import { existsSync } from "node:fs";
import { Workshop } from "~/workshop/for-server";
import type { Config } from "../config/config";
import { type Edition, LiveSite } from "../content/live-site";
import { shippedSite } from "../content/shipped";
import { upgrade } from "../content/upgrade";
import { noticeOf } from "../content/withheld";
import { inspectDatabase, sqlitePath } from "../db/database";
import { isOutdated } from "../db/migrate";
import type { Database } from "../db/tables";
import { withoutKeeping } from "../diagnostics/rehearse-lead";
import { OwnerError } from "../owner-error";
import { readBuiltFiles } from "../pages/built-assets";
import { PageCache } from "../pages/page-cache";
import { PictureFiles } from "../pictures/picture-files";

/** What a start would serve. Nothing, if the database has no place for content yet. */
export async function storedEdition(config: Config, clientFolder: string): Promise<Edition | undefined> {
  if (!config.databaseUrl && !existsSync(sqlitePath(config))) return undefined;
  const settings = { siteUrl: config.siteUrl, assets: readBuiltFiles(clientFolder).assets, captcha: config.captcha };
  async function read(db: Database): Promise<Edition> {
    const pictures = new PictureFiles(db);
    const workshop = new Workshop();
    const content = new LiveSite(
      db,
      shippedSite(),
      (site) => new PageCache(site, settings, {}, workshop, pictures),
      () => {},
    );
    await content.refresh().finally(() => content.texts.workshop.close());
    return content.edition;
  }
  return inspectDatabase(config, async (db, format = "") => {
    if (format < "004-content") return undefined;
    if (!isOutdated(format)) return read(db);
    let edition: Edition | undefined;
    await withoutKeeping(db, async (transaction) => {
      await upgrade(transaction);
      edition = await read(transaction);
    });
    return edition;
  });
}

export function checkContent(edition: Edition | undefined): string {
  const notices = [...(edition?.setAside ?? [])].map(([id, unfit]) => `\n        ${id}: ${noticeOf(id, unfit)}`);
  if (notices.length > 0) throw new OwnerError(`mend these under Website in the admin panel${notices.join("")}`);
  return "every published document can be shown";
}
