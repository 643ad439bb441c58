export const captchaProviders = ["altcha", "recaptcha", "turnstile"] as const;
export type CaptchaProvider = (typeof captchaProviders)[number];

/** How long a challenge, and the token made from it, is good. */
export const altchaLifetimeMs = 20 * 60_000;
