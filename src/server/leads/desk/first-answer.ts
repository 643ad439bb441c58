// A lead from a form is first answered by its earliest reply, or move to a stage from Contacted to Won that was not
// taken back to New. That is read from the timeline, so it is the same however the lead came to be where it is.
import { type Lead, type LeadStatus, statusLabel } from "~/domain/leads/lead";
import type { Database } from "../../db/tables";
import { second } from "../../time";

const answering: LeadStatus[] = ["contacted", "qualified", "proposal", "won"];

/** Call this under the lead's lock, once its timeline has a new status or reply. */
export async function timeFirstAnswer(transaction: Database, { id, createdAt, entered, status }: Lead): Promise<void> {
  if (entered) return;
  const entries = await transaction
    .selectFrom("timeline")
    .select(["at", "kind", "text"])
    .where("lead_id", "=", id)
    .where("kind", "in", ["status", "reply"])
    .orderBy("at")
    .execute();
  const movesTo = ({ kind, text }: (typeof entries)[number], statuses: LeadStatus[]): boolean =>
    kind === "status" && statuses.some((status) => text.endsWith(` to ${statusLabel(status)}`));
  const lastNew = entries.findLastIndex((entry) => movesTo(entry, ["new"]));
  const answer = entries.find(
    (entry, index) => entry.kind === "reply" || (index > lastNew && movesTo(entry, answering)),
  );
  // One that was answered before timelines were kept has no such time.
  const firstMove = entries.find(({ kind }) => kind === "status")?.text;
  const isUntimed = answering.some((was) => firstMove?.includes(` from ${statusLabel(was)} `) ?? was === status);
  await transaction
    .updateTable("leads")
    .set({
      answer_seconds:
        answer && !isUntimed ? Math.round((Date.parse(answer.at) - Date.parse(createdAt)) / second) : null,
    })
    .where("id", "=", id)
    .execute();
}
