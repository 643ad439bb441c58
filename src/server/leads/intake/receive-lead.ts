import { randomUUID } from "node:crypto";
import type { Multipart } from "@fastify/multipart";
import type { FormReceipt } from "~/api/forms";
import { type Lead, noWork, type Receipt, type Submission } from "~/domain/leads/lead";
import type { LeadSource } from "~/domain/leads/source";
import { admit } from "../../captcha/admit";
import { type CaptchaPass, refuseIfSpent, spendCaptcha } from "../../captcha/pass";
import type { Context } from "../../context";
import { networkOf } from "../../limits/rate-limit";
import { timeFromNow } from "../../time";
import { storeWithFiles } from "../rows/attachments";
import { makeRoomFor } from "./file-room";
import { holdReason } from "./hold";
import { type Attempt, claimKey, earlierReceipt, leadOfKeys, withFiles } from "./idempotency";
import { withFileNames } from "./read-submission";
import { newReference } from "./reference";
import { storeLead } from "./store-lead";
import { type Upload, Uploads } from "./uploads";

interface Arrival {
  submission: Submission;
  source: LeadSource;
  /** The field that people cannot see was filled in. */
  trapped: boolean;
  captchaToken: string;
  ip: string;
  attempt?: Attempt;
  /** The keys of earlier sends of this form, whose answers never reached the visitor. */
  earlierKeys: string[];
  /** Starts to read the files that follow the fields, if the form has any. */
  readFiles?(): AsyncIterable<Multipart>;
}

/** Stores the lead with its files, its spent captcha, its key and its outgoing messages: all of them, or none. */
async function store(
  context: Context,
  { submission, source, attempt, ...arrival }: Arrival,
  pass: CaptchaPass,
  uploads: Upload[],
): Promise<FormReceipt> {
  const receipt: Receipt = { id: randomUUID(), reference: newReference(), createdAt: timeFromNow() };
  const network = networkOf(arrival.ip);

  const lead = await context.db.transaction().execute(async (db) => {
    if (attempt) await claimKey(db, attempt, receipt.id);
    await spendCaptcha(db, pass);
    const spamReason = await holdReason({ ...context, db }, submission, arrival.trapped, network);
    const keepsFiles = await makeRoomFor({ ...context, db }, uploads, { network, isHeld: spamReason !== null });
    if (!keepsFiles) receipt.filesNotKept = uploads.map(({ name }) => name);
    const lead: Lead = {
      ...receipt,
      ...withFileNames(submission, uploads),
      ...noWork,
      followUpOn: submission.bidDueOn ?? null,
      status: spamReason ? "spam" : "new",
      spamReason,
      captchaVerified: pass.verified,
      source,
      corrects: await leadOfKeys(db, arrival.earlierKeys),
    };
    await storeLead({ ...context, db }, lead, keepsFiles ? uploads : [], network);
    return lead;
  });

  context.log.info({ leadId: lead.id, kind: lead.kind, status: lead.status }, "lead stored");
  context.wakeOutbox();
  return withFiles(receipt, receipt.filesNotKept ? [] : uploads);
}

/** Resolves only once the lead is on disk. The same submission sent again gets its first receipt. */
export async function receiveLead(context: Context, arrival: Arrival): Promise<FormReceipt> {
  const earlier = await earlierReceipt(context.db, arrival.attempt);
  if (earlier) return earlier;
  const uploads = new Uploads();
  try {
    const pass = await admit(context, arrival.captchaToken, arrival.ip);
    if (arrival.readFiles) {
      await refuseIfSpent(context.db, pass);
      await uploads.receive(arrival.readFiles(), context.config.dataDir);
    }
    return await storeWithFiles(uploads.received, (files) => store(context, arrival, pass, files));
  } catch (error) {
    // A double click: the twin got there first, and took the key or the token.
    const twin = await earlierReceipt(context.db, arrival.attempt);
    if (twin) return twin;
    throw error;
  } finally {
    await uploads.discard();
  }
}
