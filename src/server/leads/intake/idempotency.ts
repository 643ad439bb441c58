import { createHash, randomUUID } from "node:crypto";
import type { FormReceipt } from "~/api/forms";
import type { Lead, Submission } from "~/domain/leads/lead";
import type { Database } from "../../db/tables";
import { Problem } from "../../http/problem";
import { day, timeFromNow } from "../../time";
import { attachmentsOf } from "../rows/attachments";

const lifetimeMs = 7 * day;

export interface Attempt {
  key: string;
  /** Of the fields alone: a second try may carry a new captcha token. */
  fingerprint: string;
}

const keyPattern = /^("?)([!#-+\--~]{1,255})\1$/;
const mostEarlierKeys = 10;

export function readKey(header: string | string[] | undefined): string | undefined {
  if (header === undefined) return undefined;
  const key = keyPattern.exec(String(header))?.[2];
  if (!key)
    throw new Problem(400, "Idempotency-Key must be one value of up to 255 characters with no spaces, such as a UUID.");
  return key;
}

/** An id that follows from a key, so that what is sent twice is stored once. */
export function idFromKey(scope: string, key: string | undefined): string {
  return key ? createHash("sha256").update(`${scope} ${key}`).digest("hex").slice(0, 32) : randomUUID();
}

export function readAttempt(header: string | string[] | undefined, submission: Submission): Attempt | undefined {
  const key = readKey(header);
  if (!key) return undefined;
  // Not of the questions, which may have been reworded between two tries.
  const { form, answers, urgent, preferredTimes, timeZone, bidDueOn } = submission;
  const given = answers.flatMap(({ id, value, text }) => (text ? [[id, value]] : [])).sort();
  const sent = JSON.stringify([form, given, urgent, preferredTimes, timeZone, bidDueOn]);
  return { key, fingerprint: createHash("sha256").update(sent).digest("base64url") };
}

export function withFiles(receipt: FormReceipt, stored: { name: string }[]): FormReceipt {
  return stored.length > 0 ? { ...receipt, files: stored.map(({ name }) => name) } : receipt;
}

/** The answer already given to this key, if any. */
export async function earlierReceipt(db: Database, attempt: Attempt | undefined): Promise<FormReceipt | undefined> {
  if (!attempt) return undefined;
  const earlier = await db
    .selectFrom("idempotency_keys")
    .innerJoin("leads", "leads.id", "lead_id")
    .select(["fingerprint", "leads.id", "reference", "created_at", "fields"])
    .where("idempotency_keys.id", "=", attempt.key)
    .executeTakeFirst();
  if (!earlier) return undefined;
  if (earlier.fingerprint !== attempt.fingerprint) {
    throw new Problem(422, "This Idempotency-Key was used for a different submission, so please send a new key.");
  }
  const { filesNotKept } = JSON.parse(earlier.fields);
  const receipt = { id: earlier.id, reference: earlier.reference, createdAt: earlier.created_at, filesNotKept };
  return withFiles(receipt, await attachmentsOf(db, [earlier.id]));
}

/** Fails if the key is taken. On PostgreSQL it first waits for a twin that is still being written. */
export async function claimKey(transaction: Database, { key, fingerprint }: Attempt, leadId: string): Promise<void> {
  await transaction
    .insertInto("idempotency_keys")
    .values({ id: key, fingerprint, lead_id: leadId, expires_at: timeFromNow(lifetimeMs) })
    .execute();
}

/** The visitor cannot correct these, so one that could not be a key is left out and never refuses the lead. */
export function usableKeys(reported: unknown): string[] {
  const latest: unknown[] = Array.isArray(reported) ? reported.slice(-mostEarlierKeys) : [];
  return latest.flatMap((key) => (typeof key === "string" && keyPattern.exec(key)?.[2]) || []);
}

/** The latest lead that was stored under any of these keys. */
export async function leadOfKeys(db: Database, keys: string[]): Promise<Lead["corrects"]> {
  if (keys.length === 0) return undefined;
  return db
    .selectFrom("idempotency_keys")
    .innerJoin("leads", "leads.id", "lead_id")
    .select(["leads.id", "reference"])
    .where("idempotency_keys.id", "in", keys)
    .orderBy("created_at", "desc")
    .executeTakeFirst();
}
