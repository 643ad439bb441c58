import { resolve } from "node:path";
import type { CaptchaProvider } from "~/domain/captcha";
import { type BackupConfig, readBackup } from "./backup-settings";
import { type ImapConfig, readImap } from "./imap";
import { type ProviderConfig, readProvider } from "./provider";
import { fetchUrl, invalid, type Mailbox, read, webhookKey } from "./readers";
import { readSettings, type Settings } from "./settings";
import { readSmtpLogin, type SmtpLogin } from "./smtp-login";

export interface HostedCaptchaConfig {
  provider: Exclude<CaptchaProvider, "altcha">;
  siteKey: string;
  secret: string;
  verifyUrl?: string;
}

interface WebhookConfig {
  url: string;
  key: Buffer;
}

export interface Config {
  port: number;
  host: string;
  /** An origin, without a closing slash. */
  siteUrl: string;
  https: boolean;
  dataDir: string;
  /** Where nginx finds what to answer while the site is away. */
  awayDir?: string;
  databaseUrl?: string;
  adminPassword?: string;
  provider?: ProviderConfig;
  /** Without its login. */
  smtpUrl?: string;
  smtpLogin?: SmtpLogin;
  imap?: ImapConfig;
  /** Where these are not set, the company's name and address stand in. */
  mailFrom?: Mailbox;
  mailTo?: string[];
  urgentTo: string[];
  attachmentQuotaBytes: number;
  backup: BackupConfig;
  trustedProxies: number;
  captcha: { provider: "altcha"; siteKey?: undefined } | HostedCaptchaConfig;
  webhook?: WebhookConfig;
}

function readCaptcha(settings: Settings): Config["captcha"] {
  const {
    CAPTCHA_SITE_KEY: siteKey,
    CAPTCHA_SECRET: secret,
    CAPTCHA_VERIFY_URL: verifyUrl,
    CAPTCHA_PROVIDER: provider,
  } = settings;
  if (provider === "altcha") return { provider };
  if (!siteKey) throw invalid("CAPTCHA_SITE_KEY", `is needed with ${provider}`);
  if (!secret) throw invalid("CAPTCHA_SECRET", `is needed with ${provider}`);
  return { provider, siteKey, secret, verifyUrl: verifyUrl && read(fetchUrl, verifyUrl, "CAPTCHA_VERIFY_URL") };
}

function readWebhook({ WEBHOOK_URL: url, WEBHOOK_SECRET: secret }: Settings): WebhookConfig | undefined {
  return url
    ? { url: read(fetchUrl, url, "WEBHOOK_URL"), key: read(webhookKey, secret ?? "", "WEBHOOK_SECRET") }
    : undefined;
}

/** Checks every setting. A blank value counts as unset; a bad one throws a line that names it. */
export function parseConfig(source: Record<string, string | undefined>): Config {
  const settings = readSettings(source);
  const { PORT: port, DATABASE_URL, SMTP_URL: smtp, ADMIN_PASSWORD } = settings;
  const siteUrl = settings.SITE_URL ?? new URL(`http://localhost:${port}`).origin;
  if (DATABASE_URL && !ADMIN_PASSWORD)
    throw invalid("ADMIN_PASSWORD", "is needed with DATABASE_URL, so that every instance has the same one");
  const smtpLogin = smtp && readSmtpLogin(settings, smtp);
  return {
    port,
    host: settings.HOST,
    siteUrl,
    https: siteUrl.startsWith("https:"),
    dataDir: resolve(settings.DATA_DIR),
    awayDir: settings.AWAY_DIR,
    databaseUrl: DATABASE_URL,
    adminPassword: ADMIN_PASSWORD,
    provider: readProvider(settings),
    smtpUrl: smtp && `${smtp.protocol}//${smtp.host}${smtp.search}`,
    smtpLogin,
    imap: settings.IMAP_URL && readImap(settings.IMAP_URL, smtpLogin),
    mailFrom: settings.MAIL_FROM,
    mailTo: settings.MAIL_TO,
    urgentTo: settings.URGENT_TO ?? [],
    attachmentQuotaBytes: settings.ATTACHMENT_QUOTA_MB * 1024 * 1024,
    backup: readBackup(settings, source),
    trustedProxies: settings.TRUST_PROXY,
    captcha: readCaptcha(settings),
    webhook: readWebhook(settings),
  };
}
