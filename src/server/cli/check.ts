import { existsSync } from "node:fs";
import type { ChecklistItem } from "~/api/diagnostics";
import { askProvider } from "../captcha/hosted";
import type { Config } from "../config/config";
import type { Edition } from "../content/live-site";
import { shippedSite } from "../content/shipped";
import { inspectDatabase, sqlitePath } from "../db/database";
import { accountsItem, launchChecklist } from "../diagnostics/checklist";
import { createMailer } from "../mail/mailer";
import { smtpWarnings } from "../mail/smtp-transport";
import { OwnerError, reasonOf } from "../owner-error";
import { checkContent, storedEdition } from "./check-content";
import { checkDatabase } from "./check-database";

export async function checkMail(config: Config): Promise<string> {
  if (!config.smtpUrl) return "SMTP_URL is not set, so mail is saved on this server";
  await createMailer(config, { site: shippedSite() })
    .verify()
    .catch((error: unknown) => {
      throw new OwnerError(`The server in SMTP_URL cannot be used: ${reasonOf(error)}`);
    });
  return "the server in SMTP_URL accepts our connection";
}

/** A token that cannot be good should be refused as such. Any other answer is about our secret. */
async function checkCaptcha({ captcha }: Config): Promise<string> {
  if (captcha.provider === "altcha") return "ALTCHA needs no account";
  await askProvider(captcha, "breakwater-check").catch((error: unknown) => {
    throw new OwnerError(
      `${captcha.provider} gives no verdict, so leads are kept unverified. Check CAPTCHA_SECRET. ${reasonOf(error)}`,
    );
  });
  return `${captcha.provider} answers, and does not object to CAPTCHA_SECRET`;
}

function storedAccounts(config: Config): Promise<ChecklistItem> {
  if (!config.databaseUrl && !existsSync(sqlitePath(config))) return accountsItem();
  return inspectDatabase(config, (db, format = "") => accountsItem(format < "003-staff" ? undefined : db));
}

/** Changes nothing and sends nothing. An unfinished checklist is advice; only a failed test fails the command. */
export async function check(config: Config, clientFolder: string): Promise<void> {
  console.log("ok      Settings: all are valid");
  const failed: string[] = [];
  let edition: Edition | undefined;
  async function content(): Promise<string> {
    edition = await storedEdition(config, clientFolder);
    return checkContent(edition);
  }
  for (const [name, test] of [
    ["Database", checkDatabase],
    ["Content", content],
    ["Mail", checkMail],
    ["Captcha", checkCaptcha],
  ] as const) {
    // Opening a read-only SQLite file would leave read-only journals beside it.
    if (name === "Content" && failed.includes("Database")) continue;
    try {
      console.log(`ok      ${name}: ${await test(config)}`);
    } catch (error) {
      failed.push(name);
      console.log(`FAILED  ${name}: ${reasonOf(error)}`);
    }
  }
  for (const warning of smtpWarnings(config)) console.log(`warning Mail: ${warning}`);
  console.log("\nLaunch checklist");
  const { company } = edition?.site ?? shippedSite();
  const accounts = failed.includes("Database") ? [] : [await storedAccounts(config)];
  for (const { done, title, detail } of [...launchChecklist(config, company), ...accounts])
    console.log(`${done ? "done " : "to do"}   ${title}: ${detail}`);
  if (failed.length > 0) throw new OwnerError("A check failed; see above.");
}
