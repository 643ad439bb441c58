import type { Database } from "../db/tables";
import type { Worker } from "../leads/desk/assignees";
import { refuseIfUnseen } from "../leads/desk/seen";
import { saveLead, withLead } from "../leads/rows/lead-rows";
import { addToTimeline } from "../leads/rows/timeline";

/** For a "thank you", or a mail that was answered by phone. */
export function stopWaiting(database: Database, by: Worker, id: string, version?: number): Promise<void> {
  return withLead(database, id, async (db, lead) => {
    if (!lead.waitingSince) return;
    await refuseIfUnseen(db, id, { version });
    await saveLead(db, { ...lead, waitingSince: undefined });
    await addToTimeline(db, id, by, { kind: "mail", text: "Marked their mail as needing no reply" });
  });
}
