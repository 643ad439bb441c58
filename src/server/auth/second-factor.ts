import { randomBytes } from "node:crypto";
import { Secret, TOTP } from "otpauth";
import type { Database, StaffRow } from "../db/tables";
import { hashSecret } from "./passwords";

const recoveryCodeCount = 10;

/** Codes are read out and copied with spaces and dashes, and in any case. */
function tidy(code: string): string {
  return code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** The step that a code belongs to, allowing for a clock that is one step out. */
function stepOf(code: string, secret: string): number | undefined {
  const [totp, timestamp] = [new TOTP({ secret }), Date.now()];
  const delta = totp.validate({ token: tidy(code), timestamp, window: 1 });
  return delta === null ? undefined : totp.counter({ timestamp }) + delta;
}

/** Uses up an app's code or a recovery code. One statement decides, so two instances cannot both accept it. */
export async function spendCode(
  db: Database,
  { id, totp_secret }: StaffRow,
  code: string,
): Promise<"app" | "recovery" | undefined> {
  const step = totp_secret ? stepOf(code, totp_secret) : undefined;
  const spent =
    step === undefined
      ? db
          .deleteFrom("recovery_codes")
          .where("staff_id", "=", id)
          .where("id", "=", hashSecret(tidy(code)))
          .returning("id")
      : db
          .updateTable("staff")
          .set({ totp_last_step: step })
          .where("id", "=", id)
          .where("totp_last_step", "<", step)
          .returning("id");
  if ((await spent.execute()).length === 0) return undefined;
  return step === undefined ? "recovery" : "app";
}

/** Answers with the address for the QR code. A factor that is already on stays until this one is confirmed. */
export async function beginSecondFactor(db: Database, { id, email }: StaffRow, issuer: string): Promise<string> {
  const secret = new Secret();
  await db.updateTable("staff").set({ totp_pending: secret.base32 }).where("id", "=", id).execute();
  return new TOTP({ issuer: issuer.replaceAll(":", ""), label: email, secret }).toString();
}

/** Answers with new recovery codes, or with nothing if the code is wrong. */
export async function confirmSecondFactor(
  transaction: Database,
  { id, totp_pending }: StaffRow,
  code: string,
): Promise<string[] | undefined> {
  const step = totp_pending ? stepOf(code, totp_pending) : undefined;
  if (step === undefined) return undefined;
  const { numUpdatedRows } = await transaction
    .updateTable("staff")
    .set({ totp_secret: totp_pending, totp_pending: null, totp_last_step: step })
    .where("id", "=", id)
    .where("totp_pending", "=", totp_pending)
    .executeTakeFirst();
  if (!numUpdatedRows) return undefined;
  const codes = Array.from({ length: recoveryCodeCount }, () => Secret.fromHex(randomBytes(10).toString("hex")).base32);
  await transaction.deleteFrom("recovery_codes").where("staff_id", "=", id).execute();
  await transaction
    .insertInto("recovery_codes")
    .values(codes.map((code) => ({ id: hashSecret(code), staff_id: id })))
    .execute();
  return codes.map((code) => code.toLowerCase().replace(/.{4}(?!$)/g, "$&-"));
}

export async function removeSecondFactor(transaction: Database, id: string): Promise<void> {
  await transaction.updateTable("staff").set({ totp_secret: null, totp_pending: null }).where("id", "=", id).execute();
  await transaction.deleteFrom("recovery_codes").where("staff_id", "=", id).execute();
}
