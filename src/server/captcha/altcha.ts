import { randomInt } from "node:crypto";
import { type Challenge, createChallenge, type Payload, verifySolution } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import { altchaLifetimeMs } from "~/domain/captcha";
import type { Signer } from "../db/secret";
import { hour, timeFromNow } from "../time";
import { type CaptchaPass, captchaRefusal } from "./pass";

function keys(sign: Signer): { hmacSignatureSecret: string; hmacKeySignatureSecret: string } {
  return { hmacSignatureSecret: sign("altcha-challenge"), hmacKeySignatureSecret: sign("altcha-key") };
}

/** About 500 rounds of work, which a browser does in under a second. Nothing is stored until it is spent. */
export function createAltchaChallenge(sign: Signer): Promise<Challenge> {
  return createChallenge({
    ...keys(sign),
    algorithm: "PBKDF2/SHA-256",
    cost: 1000,
    counter: randomInt(350, 650),
    deriveKey,
    expiresAt: new Date(Date.now() + altchaLifetimeMs),
  });
}

export async function verifyAltcha(sign: Signer, token: string): Promise<CaptchaPass> {
  let cause = "could not be verified";
  try {
    const { challenge, solution }: Payload = JSON.parse(Buffer.from(token, "base64").toString());
    const { verified, expired } = await verifySolution({ ...keys(sign), challenge, solution, deriveKey });
    // Remembered well past its own expiry, in case instances disagree about the time.
    if (verified) return { id: challenge.parameters.nonce, expiresAt: timeFromNow(altchaLifetimeMs + hour), verified };
    if (expired) cause = "has expired";
  } catch {
    cause = "could not be read";
  }
  throw captchaRefusal(cause);
}
