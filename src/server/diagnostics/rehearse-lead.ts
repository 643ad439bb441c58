import { randomBytes, randomUUID } from "node:crypto";
import { limits } from "~/domain/limits";
import { spendCaptcha } from "../captcha/pass";
import type { Context } from "../context";
import type { Database } from "../db/tables";
import { enteredLead } from "../leads/desk/enter-leads";
import { claimKey } from "../leads/intake/idempotency";
import { storeLead } from "../leads/intake/store-lead";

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
  const sender = { name: "Rehearsal", email: `${id}@example.invalid`, phone: "", organization: "" };
  const message = randomBytes(limits.textLength / 2).toString("hex");
  const lead = enteredLead(id, { by: sender.name, how: "by hand" }, { ...sender, message, services: "", origin: "" });
  await claimKey(store.db, { key: id, fingerprint: id }, id);
  await spendCaptcha(store.db, { id, expiresAt: lead.createdAt, verified: true });
  await storeLead(store, { ...lead, reference: id });
}
