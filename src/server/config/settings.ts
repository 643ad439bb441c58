import * as z from "zod/mini";
import { captchaProvider, origin, postgresUrl, read, recipients, sender, text, url, wholeNumber } from "./readers";

const optionalText = z.optional(text);

/** Every setting. One that counts only beside another is plain text here, and is checked when it is used. */
const schema = z.object({
  PORT: z._default(wholeNumber(1, 65_535), 3000),
  HOST: z._default(text, "127.0.0.1"),
  SITE_URL: z.optional(origin),
  DATA_DIR: z._default(text, "data"),
  AWAY_DIR: optionalText,
  DATABASE_URL: z.optional(postgresUrl),
  ADMIN_PASSWORD: optionalText,
  SMTP_URL: z.optional(url("smtp", "smtps")),
  SMTP_USER: optionalText,
  SMTP_PASSWORD: optionalText,
  SMTP_OAUTH_TOKEN_URL: optionalText,
  SMTP_OAUTH_CLIENT_ID: optionalText,
  SMTP_OAUTH_CLIENT_SECRET: optionalText,
  SMTP_OAUTH_SCOPE: z._default(text, "https://outlook.office365.com/.default"),
  IMAP_URL: z.optional(url("imaps", "imap")),
  MAIL_FROM: z.optional(sender),
  MAIL_TO: z.optional(recipients),
  URGENT_TO: z.optional(recipients),
  ATTACHMENT_QUOTA_MB: z._default(wholeNumber(0, 1_000_000), 2000),
  TRUST_PROXY: z._default(wholeNumber(0, 10), 0),
  CAPTCHA_PROVIDER: z._default(captchaProvider, "altcha"),
  CAPTCHA_SITE_KEY: optionalText,
  CAPTCHA_SECRET: optionalText,
  CAPTCHA_VERIFY_URL: optionalText,
  OIDC_ISSUER: optionalText,
  OIDC_CLIENT_ID: optionalText,
  OIDC_CLIENT_SECRET: optionalText,
  WEBHOOK_URL: optionalText,
  WEBHOOK_SECRET: optionalText,
  BACKUP_TO: optionalText,
  BACKUP_PASSWORD: optionalText,
});

export type Settings = z.infer<typeof schema>;

export const settingNames = Object.keys(schema.shape);

/** A blank value counts as unset. */
export function readSettings(source: Record<string, string | undefined>): Settings {
  const typed = Object.fromEntries(settingNames.map((name) => [name, source[name]?.trim() || undefined]));
  // A mail password may begin or end with a space.
  typed.SMTP_PASSWORD &&= source.SMTP_PASSWORD;
  return read(schema, typed);
}
