import type { Checked } from "~/api";
import type { Context } from "../../context";
import { cancelMeetingsFirst } from "../../meetings/cancel-first";
import { eraseLeads } from "../erasure/erase";
import { withLead } from "../rows/lead-rows";
import { tellAssignee, type Worker } from "./assignees";
import { unseen } from "./seen";
import { applyChange } from "./work-lead";

type Route = "POST /api/admin/leads/bulk";

/** Each lead is changed by itself, so one that a colleague has changed or deleted stops no other. */
export async function workMany(
  context: Context,
  by: Worker,
  { leads, remove, quiet, ...change }: Checked<Route, "body">,
): Promise<Checked<Route, "reply">> {
  if (remove) return eraseLeads(context, by, await cancelMeetingsFirst(context, by, leads));
  const result = { done: 0, stale: 0 };
  for (const { id, ...seen } of leads) {
    await withLead(context.db, id, async (db, before) => {
      if (await unseen(db, id, seen)) {
        result.stale++;
        return;
      }
      await applyChange({ ...context, db }, by, before, change);
      result.done++;
      if (quiet || !change.assigneeId || change.assigneeId === before.assigneeId) return;
      await tellAssignee(db, by, change.assigneeId, null);
      quiet = true;
    });
  }
  context.wakeOutbox();
  return result;
}
