import { type Actor, audit } from "../audit/audit";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";

/** False while strangers get only the Coming Soon page. */
export async function isLive(db: Database): Promise<boolean> {
  return !(await readState(db, "comingSoon"));
}

/** Call it within `content.change`, so that every instance hears of it. */
export async function setLive(db: Database, by: Actor, live: boolean): Promise<void> {
  if ((await isLive(db)) === live) return;
  await writeState(db, "comingSoon", live ? undefined : "yes");
  await audit(db, by, "publishing", live ? "Launched the site" : "Turned Coming Soon on");
}
