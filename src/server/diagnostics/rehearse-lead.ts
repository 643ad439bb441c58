import { randomBytes, randomUUID } from "node:crypto";
import { contactAnswers } from "~/domain/forms/released";
import { type Lead, noWork } from "~/domain/leads/lead";
import { limits } from "~/domain/limits";
import { spendCaptcha } from "../captcha/pass";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { claimKey } from "../leads/intake/idempotency";
import { storeLead } from "../leads/intake/store-lead";
import { timeFromNow } from "../time";

/** Runs `work` in a transaction that is always rolled back. */
export async function withoutKeeping(db: Database, work: (transaction: Database) => Promise<void>): Promise<void> {
  const done = new Error("Rolled back on purpose.");
  await db
    .transaction()
    .execute((transaction) => work(transaction).then(() => Promise.reject(done)))
    .catch((error: unknown) => {
      if (error !== done) throw error;
    });
}

/** Makes every write that a visitor's lead does. `db` is a transaction of `withoutKeeping`. */
export async function rehearseLead(store: Pick<Context, "db" | "sign" | "config">): Promise<void> {
  const id = randomUUID();
  const lead: Lead = {
    id,
    reference: id,
    createdAt: timeFromNow(),
    ...noWork,
    kind: "contact",
    status: "new",
    spamReason: null,
    captchaVerified: true,
    source: {},
    form: "contact",
    formTitle: "Contact",
    revision: 0,
    answers: contactAnswers({
      name: "Rehearsal",
      email: `${id}@example.invalid`,
      message: randomBytes(limits.textLength / 2).toString("hex"),
    }),
  };
  await claimKey(store.db, { key: id, fingerprint: id }, id);
  await spendCaptcha(store.db, { id, expiresAt: lead.createdAt, verified: true });
  await storeLead(store, lead);
}
