import { captchaMessage } from "~/domain/forms/form";
import type { Database } from "../db/tables";
import { Problem } from "../http/problem";

/** A token that may be accepted, once. */
export interface CaptchaPass {
  /** The same for every encoding of one solved challenge. */
  id: string;
  expiresAt: string;
  /** False when the provider could not be asked. */
  verified: boolean;
}

export function captchaRefusal(cause: string): Problem {
  const detail = `The CAPTCHA ${cause}, so please complete it again.`;
  return new Problem(400, detail, { errors: { captchaToken: captchaMessage } });
}

/** Call this in the transaction that stores the submission: a submission that fails then leaves its token good. */
export async function spendCaptcha(transaction: Database, pass: CaptchaPass): Promise<void> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto("spent_captchas")
    .values({ id: pass.id, expires_at: pass.expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) throw captchaRefusal("has already been used");
}

/** For before work that is too costly to do for a token that `spendCaptcha` would refuse. */
export async function refuseIfSpent(db: Database, pass: CaptchaPass): Promise<void> {
  if (await db.selectFrom("spent_captchas").select("id").where("id", "=", pass.id).executeTakeFirst())
    throw captchaRefusal("has already been used");
}
