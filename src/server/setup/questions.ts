// What setup needs to know: from its options, then the environment, then the settings that it finds, then by asking.
// biome-ignore-all lint/style/noProcessEnv: these settings are for .env, not for this process.
import { randomBytes } from "node:crypto";
import { isAbsolute, resolve } from "node:path";
import { isEmailAddress } from "~/domain/leads/plain-text";
import { listSnapshots, localFolder } from "../backup/repository";
import { checkMail } from "../cli/check";
import { isStorageVariable } from "../config/backup-settings";
import { type Config, parseConfig } from "../config/config";
import { invalid } from "../config/readers";
import { settingNames } from "../config/settings";
import { OwnerError } from "../owner-error";
import { places, systemPath } from "./machine";
import { addressesOf, readDomain } from "./network";
import { type Settings, withSettings } from "./settings-file";
import { ask, untilItWorks } from "./terminal";

export interface SetupOptions {
  domain?: string;
  email?: string;
  yes?: boolean;
  root?: string;
}

export interface Answers {
  domain: string;
  email?: string;
  ownerName?: string;
  /** All of them, as they will be in `.env`. */
  settings: Settings;
}

/** As the service will read them, from its own folder. */
export function configOf(settings: Settings): Config {
  const DATA_DIR = resolve(places.home, settings.DATA_DIR?.trim() || "data");
  return parseConfig({ PATH: systemPath, ...settings, DATA_DIR });
}

function requireAddress(email: string): void {
  if (!isEmailAddress(email)) throw new OwnerError(`${JSON.stringify(email)} is not an email address.`);
}

/** Secrets have no option, since anyone on the machine can read a command line. */
function fromEnvironment(): Settings {
  const isAnswer = (name: string): boolean =>
    /^(SMTP|MAIL|BACKUP)_/.test(name)
      ? settingNames.includes(name)
      : Boolean(process.env.BACKUP_TO) && isStorageVariable(name);
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) => (value && isAnswer(name) ? [[name, value]] : [])),
  );
}

async function askForMail(email = ""): Promise<Settings> {
  const server = await ask("Mail server, such as smtp.gmail.com or mail.example.com:587 (Enter to set it later)");
  if (!server) return {};
  const address = /:(25|587|2525)$/.test(server) ? `smtp://${server}?requireTLS=true` : `smtps://${server}`;
  const SMTP_USER = await ask("Its user name (Enter for none)");
  const SMTP_PASSWORD = SMTP_USER && (await ask("Its password", { secret: true }));
  const MAIL_FROM = isEmailAddress(SMTP_USER) ? SMTP_USER : (await ask(`Send mail from [${email}]`)) || email;
  return { SMTP_URL: server.includes("://") ? server : address, SMTP_USER, SMTP_PASSWORD, MAIL_FROM };
}

const storageKeys: Record<string, string[]> = {
  s3: ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"],
  b2: ["B2_ACCOUNT_ID", "B2_ACCOUNT_KEY"],
  azure: ["AZURE_ACCOUNT_NAME", "AZURE_ACCOUNT_KEY"],
};

const newPassword = (): string => randomBytes(24).toString("base64url");

async function askForBackups(): Promise<Settings> {
  const BACKUP_TO = await ask("Where backups go, such as s3:s3.amazonaws.com/BUCKET (Enter to keep them on this disk)");
  if (!BACKUP_TO) return {};
  const settings: Settings = { BACKUP_TO };
  for (const name of storageKeys[BACKUP_TO.replace(/:.*/, "")] ?? [])
    settings[name] = await ask(name, { secret: true });
  const password = await ask("The password of the backups that are there, or Enter to have one made", { secret: true });
  return { ...settings, BACKUP_PASSWORD: password || newPassword() };
}

/** The folder that `BACKUP_TO` names, if it is one. */
export function backupFolder(config: Config): string | undefined {
  const folder = config.backup.to && localFolder(config);
  if (
    folder &&
    (!isAbsolute(String(config.backup.to).replace(/^local:/, "")) || /^\/(home|root|tmp)(\/|$)/.test(folder))
  )
    throw invalid("BACKUP_TO", "must be a restic address, or a folder's full path outside /home, /root and /tmp");
  return folder || undefined;
}

/** A folder or SFTP depends on who asks, so the first backup tests those, as the site's user. */
async function checkBackups(config: Config): Promise<void> {
  if (!config.backup.to || backupFolder(config) || config.backup.to.startsWith("sftp:")) return;
  // Making the repository is left to that backup too: until the plan is agreed, its password is kept nowhere.
  await listSnapshots(config).catch((error: unknown) => {
    if (!/does(n't| not) exist|\b404\b/.test(String(error))) throw error;
  });
}

export async function gatherAnswers(options: SetupOptions, stored: Settings, hasData: boolean): Promise<Answers> {
  const online = !options.root;
  const mayAsk = !options.yes;
  const asksForOwner = !hasData && options.email === undefined;
  const testDomain = async (typed: string): Promise<unknown> =>
    online ? addressesOf(readDomain(typed)) : readDomain(typed);

  const known =
    options.domain ?? (stored.SITE_URL && (hasData || !mayAsk) ? new URL(configOf(stored).siteUrl).host : undefined);
  if (!mayAsk && (known === undefined || asksForOwner))
    throw new OwnerError("For a new site, --yes needs --domain NAME and --email ADDRESS.");
  const domain = readDomain(known ?? (await untilItWorks(() => ask("Domain, such as www.example.com"), testDomain)));
  const email = asksForOwner
    ? await untilItWorks(() => ask("Your email address"), requireAddress)
    : options.email?.trim();
  if (email !== undefined) requireAddress(email);
  const ownerName = asksForOwner ? await ask("Your name") : undefined;

  const given = fromEnvironment();
  const settings: Settings = { ...stored, ...given, SITE_URL: `https://${domain}` };
  if (!Number(settings.TRUST_PROXY)) settings.TRUST_PROXY = "1";
  if (settings.BACKUP_TO) settings.BACKUP_PASSWORD ||= newPassword();
  const topics = [
    { name: "SMTP_URL", question: () => askForMail(email), check: checkMail },
    { name: "BACKUP_TO", question: askForBackups, check: checkBackups },
  ];
  for (const { name, question, check } of topics) {
    async function test(answer: Settings): Promise<void> {
      withSettings("", answer);
      const config = configOf({ ...settings, ...answer });
      if (online) await check(config);
    }
    if (given[name]) await test(given);
    else if (mayAsk && !settings[name]) Object.assign(settings, await untilItWorks(question, test));
  }
  return { domain, email, ownerName, settings };
}
