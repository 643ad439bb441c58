// Everything that needs a person. To watch one more thing, add its name in `domain/troubles.ts` and its row here.

import { kindsIn } from "~/domain/messages";
import type { TroubleName } from "~/domain/troubles";
import { counted } from "~/domain/wording";
import { freeBytes, megabytes, reservedBytes } from "../backup/room";
import type { Context } from "../context";
import { readState, writeState } from "../db/site-state";
import { isLocal } from "../diagnostics/checklist";
import { unreadableInbox } from "../inbox/state";
import { day, minute, timeFromNow } from "../time";
import { certificateEnd } from "./certificate";

interface Check {
  title: string;
  advice: string;
  /** The heading of the mail that says it is over. */
  over: string;
  /** Another machine may rightly find otherwise. */
  perMachine?: true;
  /**
   * Says why a person is needed, if one is, and throws if it cannot tell. A measure that `isOn` must get well clear
   * of its limit, or one that hovers there would send mail after mail.
   */
  find(context: Context, isOn: boolean): Promise<string | undefined>;
}

async function stuckMail({ db }: Context): Promise<string | undefined> {
  const longAgo = timeFromNow(-15 * minute);
  const kinds = kindsIn("staff").filter((kind) => kind !== "trouble-notice");
  const stuck = await db
    .selectFrom("outbox")
    .select((row) => [row.fn.countAll().as("count"), row.fn.max("last_error").as("cause")])
    .where("next_attempt_at", "is not", null)
    .where("kind", "in", kinds)
    .where("created_at", "<", longAgo)
    // Pressing Retry does not end the wait, and old mail that was only just asked for has not begun one.
    .where((row) => row.or([row("asked_at", "<", longAgo), row("last_error", "is not", null)]))
    .executeTakeFirstOrThrow();
  const count = Number(stuck.count);
  if (count === 0) return undefined;
  const cause = stuck.cause ? ` The cause: ${stuck.cause}` : "";
  return `${counted(count, "message")} ${count === 1 ? "has" : "have"} waited over 15 minutes.${cause}`;
}

async function lateBackup({ db, config }: Context): Promise<string | undefined> {
  if (isLocal(config.siteUrl)) return undefined;
  const last = await readState(db, "backedUpAt");
  const since = last ?? (await readState(db, "backupsExpectedAt"));
  if (!since) await writeState(db, "backupsExpectedAt", timeFromNow());
  if (!since || since > timeFromNow(-2 * day)) return undefined;
  const problem = await readState(db, "backupProblem");
  const age = counted(Math.floor((Date.now() - Date.parse(since)) / day), "day");
  return `${last ? `The last good one is ${age} old.` : "None has been made yet."} ${problem ? `The cause: ${problem}` : "The nightly backup does not seem to run."}`;
}

async function fullDisk({ config }: Context, isOn: boolean): Promise<string | undefined> {
  const free = await freeBytes(config.dataDir);
  return free < reservedBytes * (isOn ? 1.25 : 1)
    ? `${megabytes(free)} is left. A full disk cannot store a lead.`
    : undefined;
}

async function fullFileRoom({ db, config }: Context, isOn: boolean): Promise<string | undefined> {
  const { bytes } = await db
    .selectFrom("files")
    .innerJoin("leads", "leads.id", "lead_id")
    .select(db.fn.sum("bytes").as("bytes"))
    // Spam's files give way by themselves.
    .where("status", "!=", "spam")
    .executeTakeFirstOrThrow();
  const room = config.attachmentQuotaBytes;
  return room > 0 && Number(bytes) >= room * (isOn ? 0.85 : 0.9)
    ? `They take ${megabytes(Number(bytes))} of ${megabytes(room)}. Once it is full, leads arrive without their files.`
    : undefined;
}

async function endingCertificate({ config }: Context): Promise<string | undefined> {
  // A sample address leads to somebody else's server.
  if (!config.https || /[/.]example\.(com|net|org)$/.test(config.siteUrl)) return undefined;
  const leftMs = (await certificateEnd(config.siteUrl)) - Date.now();
  if (leftMs > 10 * day) return undefined;
  return leftMs > 0
    ? `It ends within ${counted(Math.ceil(leftMs / day), "day")}. Browsers will then warn visitors away.`
    : "It has ended, and browsers are warning visitors away.";
}

export const checks: Record<TroubleName, Check> = {
  mail: {
    title: "Mail to staff is not leaving",
    advice:
      "No lead is lost, but watch the desk for new ones. Have the mail login or the refused address corrected, then retry under System Diagnostics.",
    over: "Mail to staff is leaving again",
    find: stuckMail,
  },
  inbox: {
    title: "The mailbox cannot be read",
    advice:
      "Answers are not reaching the desk, so look for them in the mailbox. New replies ask for answers at their sender’s own address. Have IMAP_URL and its login checked.",
    over: "The mailbox is being read again",
    find: unreadableInbox,
  },
  backup: {
    title: "No backup has succeeded for two days",
    advice: "Ask whoever runs the server to run “breakwater backup”, which says what is wrong, and to check its timer.",
    over: "Backups are working again",
    find: lateBackup,
  },
  disk: {
    title: "The server’s disk is nearly full",
    advice: "Ask whoever runs the server to free some room, or to enlarge the disk.",
    over: "The server’s disk has room again",
    perMachine: true,
    find: fullDisk,
  },
  certificate: {
    title: "The site’s HTTPS certificate needs renewing",
    advice: "Ask whoever runs the server to run “certbot renew”, which says why it did not renew by itself.",
    over: "The site’s HTTPS certificate is renewed",
    find: endingCertificate,
  },
  files: {
    title: "The room for visitors’ files is nearly full",
    advice: "Delete old leads that have files, mark junk as spam, or have ATTACHMENT_QUOTA_MB raised.",
    over: "There is room for visitors’ files again",
    find: fullFileRoom,
  },
};
