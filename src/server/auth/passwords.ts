import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";

// One of OWASP's settings for scrypt, chosen because it needs only 16 MB. Each hash names its own, so they can change.
const cost = { N: 2 ** 14, r: 8, p: 5 };

/** Stands in for the hash of someone who has joined with no password. Nothing typed matches it. */
export const noPassword = "none";

let latest: Promise<unknown> = Promise.resolve();

/** Off the serving thread, and one at a time: those threads also compress pages and read files. */
function derive(password: string, salt: string, options: typeof cost): Promise<Buffer> {
  const derived = latest.then(
    () =>
      new Promise<Buffer>((resolve, reject) =>
        scrypt(password.normalize("NFC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key))),
      ),
  );
  latest = derived.catch(() => {});
  return derived;
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it does the same work, so that the time taken does not tell who has an account. */
export async function isPassword(typed: string, hash: string | null | undefined): Promise<boolean> {
  const [, N = cost.N, r = cost.r, p = cost.p, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(typed, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64url"));
}

/** For long random secrets, which need no slow hash. It has no key, so it still holds after a restore. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}
