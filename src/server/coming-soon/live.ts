import { randomUUID } from "node:crypto";
import { type Actor, audit } from "../audit/audit";
import { readState, writeState } from "../db/site-state";
import type { Database } from "../db/tables";

/** False while strangers get only the Coming Soon page. */
export async function isLive(db: Database): Promise<boolean> {
  return !(await readState(db, "comingSoon"));
}

/** Call it in a transaction. Running instances hear of it by the content's version. */
export async function setLive(db: Database, by: Actor, live: boolean): Promise<void> {
  await writeState(db, "contentVersion", randomUUID());
  if ((await isLive(db)) === live) return;
  await writeState(db, "comingSoon", live ? undefined : "yes");
  await audit(db, by, "publishing", live ? "Launched the site" : "Turned Coming Soon on");
}
