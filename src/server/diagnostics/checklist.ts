import type { ChecklistItem } from "~/api/diagnostics";
import { type Company, companySchema } from "~/site/company";
import { plainName } from "~/site/naming";
import { paths } from "~/site/paths";
import { sharedPasswordIsOn } from "../auth/policy";
import { sharesTheDisk } from "../backup/repository";
import type { Config } from "../config/config";
import type { Database } from "../db/tables";
import { mailAddresses } from "../mail/addresses";
import { countOwners } from "../team/members";

const sample = /\bexample\b|555-01\d\d/i;
const shortestGoodPassword = 12;

export function isLocal(siteUrl: string): boolean {
  return /^(localhost|.+\.localhost|127\.[\d.]+|\[::1\])$/.test(new URL(siteUrl).hostname);
}

function item(title: string, problem: string | false, whenDone: string): ChecklistItem {
  return { title, done: !problem, detail: problem || whenDone };
}

/** What stands between these settings and a public launch. */
export function launchChecklist(
  config: Config,
  company: Company,
  told = mailAddresses(config, company).staff,
): ChecklistItem[] {
  const { siteUrl, smtpUrl, adminPassword } = config;
  const { address: from } = mailAddresses(config, company).from;
  const route = `Leads go from ${from} to ${told.join(", ") || "nobody"}.`;
  const samples = (Object.keys(companySchema.shape) as (keyof Company)[]).filter((name) =>
    sample.test(JSON.stringify(company[name])),
  );
  return [
    {
      ...item(
        "Company details",
        samples.length > 0 &&
          `Still samples: ${samples.map((name) => plainName(name).toLowerCase()).join(", ")}. Change them in the admin panel, under Website.`,
        "No sample values remain.",
      ),
      link: { label: "Edit your details", href: `${paths.admin}?section=website&doc=company` },
    },
    item(
      "Public address",
      (isLocal(siteUrl) || !config.https) &&
        `Links in mail and for search engines point to ${siteUrl}. Set SITE_URL to the site's https address.`,
      `SITE_URL is ${siteUrl}.`,
    ),
    item(
      "Mail server",
      !smtpUrl &&
        "Mail is only saved on this server, so nobody is told of a lead. Set SMTP_URL, such as smtps://mail.example.com, with SMTP_USER and SMTP_PASSWORD.",
      `SMTP_URL points to ${smtpUrl && new URL(smtpUrl).host}.`,
    ),
    item(
      "Mail addresses",
      sample.test(from)
        ? `${route} Set MAIL_FROM to a real address, and check who is told under Team.`
        : (told.length === 0 || told.some((address) => sample.test(address))) &&
            `${route} Choose real addresses in the admin panel, under Team.`,
      route,
    ),
    item(
      "Reverse proxy",
      config.trustedProxies === 0 &&
        "HTTPS needs a proxy in front, and behind one all visitors would share a rate limit. Set TRUST_PROXY to the number of proxies, usually 1.",
      `TRUST_PROXY is ${config.trustedProxies}.`,
    ),
    item(
      "Backups",
      sharesTheDisk(config) &&
        "Backups stay on this server, and would be lost with it. Set BACKUP_TO and BACKUP_PASSWORD to keep them elsewhere.",
      "BACKUP_TO points away from this server’s disk.",
    ),
    item(
      "Admin password",
      adminPassword !== undefined &&
        adminPassword.length < shortestGoodPassword &&
        `It is short. Set ADMIN_PASSWORD to at least ${shortestGoodPassword} characters.`,
      adminPassword ? "Set by ADMIN_PASSWORD." : "Generated, and kept in DATA_DIR.",
    ),
  ];
}

/** With no database, that of a new site. */
export async function accountsItem(db?: Database): Promise<ChecklistItem> {
  const advice =
    !db || (await countOwners(db)) === 0
      ? "Everyone shares one password. Invite yourself as an owner, and then your team."
      : "Log in with your own account and turn the shared password off.";
  const accounts = item(
    "Staff accounts",
    (!db || (await sharedPasswordIsOn(db))) && advice,
    "The shared password is off.",
  );
  return accounts.done ? accounts : { ...accounts, link: { label: "Open Team", href: `${paths.admin}?section=team` } };
}
