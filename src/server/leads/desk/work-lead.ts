import type { LeadChange } from "~/api/working-leads";
import { readableDay } from "~/domain/calendar";
import { type Lead, type Sender, senderOf, statusLabel, withSender } from "~/domain/leads/lead";
import { dollars } from "~/domain/wording";
import type { Context } from "../../context";
import { refuseIfClashing } from "../../meetings/free-times";
import { cancelMessages, resumeMessages } from "../../outbox/queue";
import { queueLeadMessages } from "../intake/store-lead";
import { describeChange, meetingSetTo, queueInvitations, withGuestChange } from "../mail/meetings";
import { adjustCounts } from "../rows/lead-counts";
import { saveLead, withLead } from "../rows/lead-rows";
import { addToTimeline, type Happening } from "../rows/timeline";
import { assigneeName, tellAssignee, type Worker } from "./assignees";
import { timeFirstAnswer } from "./first-answer";
import { refuseIfChangedTwice, refuseIfUnseen } from "./seen";

function changed(
  before: Lead,
  { details, meetingAt, ifFree: _ifFree, version: _version, was: _was, ...work }: LeadChange,
  by: Worker,
): Lead {
  const after: Lead = {
    ...before,
    ...Object.fromEntries(Object.entries(work).filter(([, value]) => value !== undefined)),
  };
  if (meetingAt !== undefined) after.meeting = meetingSetTo(after, meetingAt, by);
  if (meetingAt && after.status === "new") after.status = "contacted";
  if (after.status !== "spam") after.spamReason = null;
  if (after.status !== "lost") after.lostReason = null;
  return details ? withSender(after, details) : after;
}

async function differences({ db, content }: Context, before: Lead, after: Lead): Promise<Happening[]> {
  const { status, assigneeId, followUpOn, value, monthlyValue, lostReason } = after;
  const found: Happening[] = [];
  const add = (kind: Happening["kind"], text: string): number => found.push({ kind, text });
  if (status !== before.status)
    add("status", `Changed the status from ${statusLabel(before.status)} to ${statusLabel(status)}`);
  if (assigneeId !== before.assigneeId)
    add("assignment", assigneeId ? `Assigned it to ${await assigneeName(db, assigneeId)}` : "Left it unassigned");
  if (followUpOn !== before.followUpOn)
    add("follow-up", followUpOn ? `Set the follow-up to ${readableDay(followUpOn)}` : "Cleared the follow-up");
  if (value !== before.value) add("value", value === null ? "Cleared the value" : `Set the value to ${dollars(value)}`);
  if (monthlyValue !== before.monthlyValue)
    add(
      "value",
      monthlyValue === null ? "Cleared the monthly value" : `Set the monthly value to ${dollars(monthlyValue)}`,
    );
  if (status === "lost" && lostReason !== before.lostReason)
    add(
      "lost-reason",
      lostReason ? `Gave the reason for losing it: ${lostReason}` : "Cleared the reason for losing it",
    );
  if (after.meeting && after.meeting !== before.meeting)
    add("meeting", describeChange(before.meeting, after.meeting, content.site.company.timeZone));
  for (const [detail, now] of Object.entries(senderOf(after))) {
    const was = senderOf(before)[detail as keyof Sender];
    if (now !== was)
      add("correction", was ? `Corrected the ${detail} from “${was}” to “${now}”` : `Added the ${detail} “${now}”`);
  }
  return found;
}

/** Spam sends nothing. Moving a lead there cancels its waiting messages, and moving it out queues them, unless to Lost. */
async function followStatus(context: Context, before: Lead, after: Lead): Promise<void> {
  const { id, kind, status } = after;
  const { db } = context;
  if (status === "spam") await cancelMessages(db, id);
  else if (before.status === "spam" && status !== "lost")
    await (before.spamReason ? queueLeadMessages(context, before) : resumeMessages(db, id));
  await timeFirstAnswer(db, after);
  await adjustCounts(db, [
    { kind, status: before.status, count: -1 },
    { kind, status, count: 1 },
  ]);
}

/** Makes a change with its timeline entries. `context.db` is a transaction that holds the lead's lock. */
export async function applyChange(context: Context, by: Worker, before: Lead, change: LeadChange): Promise<void> {
  const { db } = context;
  const after = changed(before, change, by);
  const happenings = await differences(context, before, after);
  if (happenings.length === 0) return;
  if (change.ifFree && change.meetingAt && after.meeting && after.meeting !== before.meeting)
    await refuseIfClashing(db, before, after.meeting, by.id);
  const saved = withGuestChange(before, after);
  await saveLead(db, saved);
  await addToTimeline(db, before.id, by, ...happenings);
  await queueInvitations(db, before, saved);
  if (after.status !== before.status) await followStatus(context, before, after);
}

export async function changeLead(context: Context, by: Worker, id: string, change: LeadChange): Promise<void> {
  await withLead(context.db, id, async (db, before) => {
    await refuseIfUnseen(db, id, change);
    await refuseIfChangedTwice(db, before, change);
    await applyChange({ ...context, db }, by, before, change);
    if (change.assigneeId && change.assigneeId !== before.assigneeId) await tellAssignee(db, by, change.assigneeId, id);
  });
  context.wakeOutbox();
}
