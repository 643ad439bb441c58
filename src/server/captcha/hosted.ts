import { createHash } from "node:crypto";
import * as z from "zod/mini";
import { cleanText } from "~/domain/leads/plain-text";
import type { HostedCaptchaConfig } from "../config/config";
import type { Context } from "../context";
import { writeState } from "../db/site-state";
import { reasonOf } from "../owner-error";
import { hour, second, timeFromNow } from "../time";
import { type CaptchaPass, captchaRefusal } from "./pass";

const providers = {
  recaptcha: { verifyUrl: "https://www.google.com/recaptcha/api/siteverify", tokenLength: 16_384 },
  turnstile: { verifyUrl: "https://challenges.cloudflare.com/turnstile/v0/siteverify", tokenLength: 2048 },
} as const;

const answerSchema = z.object({ success: z.boolean(), "error-codes": z.optional(z.array(z.string())) });

/** Only these blame the visitor's token. Any other code, known or new, may be our fault or the provider's. */
const visitorCodes = ["missing-input-response", "invalid-input-response", "timeout-or-duplicate"];

/** Whether the provider accepts the token. Throws when it gives no verdict. */
export async function askProvider(config: HostedCaptchaConfig, token: string, ip?: string): Promise<boolean> {
  const response = await fetch(config.verifyUrl ?? providers[config.provider].verifyUrl, {
    method: "POST",
    body: new URLSearchParams({ secret: config.secret, response: token, ...(ip && { remoteip: ip }) }),
    signal: AbortSignal.timeout(5 * second),
  });
  // A refusal may come with a 4xx status, so the body decides.
  const answer = answerSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (!answer || response.status >= 500) throw new Error(`It answered ${response.status} with no verdict.`);
  const inconclusive = answer["error-codes"]?.find((code) => !visitorCodes.includes(code));
  if (inconclusive && !answer.success) throw new Error(`It answered ${inconclusive}.`);
  return answer.success;
}

/** reCAPTCHA v2 and Turnstile. A provider that cannot be asked must not cost a lead, so the token passes unverified. */
export async function verifyHosted(
  { db, log }: Context,
  config: HostedCaptchaConfig,
  token: string,
  ip: string,
): Promise<CaptchaPass> {
  if (token.length > providers[config.provider].tokenLength) throw captchaRefusal("could not be read");
  let problem: string | undefined;
  const accepted = await askProvider(config, token, ip).catch((error: unknown) => {
    problem = cleanText(reasonOf(error));
    log.warn({ provider: config.provider, reason: problem }, "captcha provider gave no verdict");
    return undefined;
  });
  if (accepted === false) throw captchaRefusal("could not be verified");
  await writeState(db, "captchaProblem", problem);
  return {
    id: createHash("sha256").update(token).digest("base64url"),
    expiresAt: timeFromNow(hour),
    verified: accepted === true,
  };
}
