import { setTimeout as delay } from "node:timers/promises";
import type { Checked } from "~/api";
import { bareAddress, emailKey } from "~/domain/leads/plain-text";
import { type Actor, audit } from "../audit/audit";
import type { Context } from "../context";
import type { Database, StaffRow } from "../db/tables";
import { fieldProblem, Problem } from "../http/problem";
import { limitAddress, networkOf, refundAddress, takeAllowance } from "../limits/rate-limit";
import { sharedLogin } from "./caller";
import { isPassword } from "./passwords";
import { sharedPasswordIsOn } from "./policy";
import { tryProof } from "./proof";
import { spendCode } from "./second-factor";

type Credentials = Checked<"POST /api/admin/login", "body">;

/** A little over half a second, since a timer can fire a millisecond early. */
export const evenAnswerMs = 510;

const keyOf = (email: string): string => emailKey(bareAddress(email));

export function activePerson(db: Database, email: string): Promise<StaffRow | undefined> {
  return db
    .selectFrom("staff")
    .selectAll()
    .where("email_key", "=", keyOf(email))
    .where("disabled", "=", 0)
    .executeTakeFirst();
}

async function whosePassword(
  { db, sessions }: Context,
  { email, password }: Credentials,
): Promise<StaffRow | "shared" | undefined> {
  if (!keyOf(email ?? ""))
    return sessions.isSharedPassword(password) && (await sharedPasswordIsOn(db)) ? "shared" : undefined;
  const person = await activePerson(db, email ?? "");
  return (await isPassword(password, person?.password_hash)) ? person : undefined;
}

async function requireCode(context: Context, person: StaffRow, code: string | undefined): Promise<void> {
  const refusal = (message: string): Problem => fieldProblem(401, "code", message);
  if (!code) throw refusal("Enter the code from your authenticator app, or a recovery code.");
  const spent = await tryProof(context, person.id, () => spendCode(context.db, person, code));
  if (spent === "recovery") await audit(context.db, person, "login", "Used a recovery code");
  if (spent) return;
  await audit(context.db, person, "login", "Gave the right password and a wrong code");
  throw refusal("That code is wrong, or has been used. Please try the next one.");
}

/** What was typed is never recorded, since it may be a password. A flood of guesses cannot fill the record. */
export async function recordFailure(
  context: Context,
  who: (Actor & { id: string }) | undefined,
  whyNobody: string,
): Promise<void> {
  context.log.warn({ staffId: who?.id }, "login refused");
  if (!(await takeAllowance(context, "recordedFailures", who?.id ?? ""))) return;
  const text = who ? "A login was refused" : `A login was refused: ${whyNobody}`;
  await audit(context.db, who ?? { name: "Unknown" }, "login", text);
}

/**
 * Answers with a session's token. Wrong passwords count against the address and the account together, so neither a
 * stranger nor a colleague locks anyone else out. A wider limit stops one address from trying account after account.
 */
export async function logIn(
  context: Context,
  credentials: Credentials,
  ip: string,
  userAgent?: string,
): Promise<string> {
  const email = keyOf(credentials.email ?? "");
  const guesser = `${networkOf(ip)} ${email}`;
  // Counted before it is checked, so that guesses sent all at once cannot slip under the limit.
  await limitAddress(context, "wrongLogins", ip);
  await limitAddress(context, "wrongPasswords", guesser).catch(async (refusal: unknown) => {
    await refundAddress(context, "wrongLogins", ip);
    throw refusal;
  });
  const evenAnswer = delay(evenAnswerMs);
  const who = await whosePassword(context, credentials);
  if (!who) {
    const meant = email
      ? await context.db.selectFrom("staff").selectAll().where("email_key", "=", email).executeTakeFirst()
      : sharedLogin;
    await Promise.all([recordFailure(context, meant, "no account has that address"), evenAnswer]);
    throw new Problem(401, "Incorrect password. Please try again.");
  }
  await refundAddress(context, "wrongLogins", ip);
  await refundAddress(context, "wrongPasswords", guesser);
  const person = who === "shared" ? undefined : who;
  if (person?.totp_secret) await requireCode(context, person, credentials.code?.trim());
  await audit(context.db, person ?? sharedLogin, "login", "Logged in");
  return context.sessions.open(person?.id ?? null, userAgent);
}
