import type { DeskLocation } from "../desk-location";

export interface Finding {
  title: string;
  detail: string;
  /** Other words that people use for it. */
  words?: string;
  place: DeskLocation;
}

function panel(place: DeskLocation, detail: string, title: string, words: string): Finding {
  return { title, detail, words, place: { ...place, panel: title } };
}

const team = (title: string, words: string): Finding => panel({ section: "team" }, "Team", title, words);
const diagnostics = (title: string, words: string): Finding =>
  panel({ tab: "diagnostics" }, "System Diagnostics", title, words);
const website = (view: string, title: string, words: string): Finding => ({
  title,
  detail: "Website",
  words,
  place: { section: "website", view },
});
const account = (title: string, words: string): Finding => panel({ section: "account" }, "Account", title, words);

/** The settings that are no part of a document. */
export const panelSettings: Finding[] = [
  team("People", "staff users invite roles accounts"),
  team("Who Is Told", "notifications recipients alerts email"),
  team("Logging In", "shared password require second factor 2fa mfa login"),
  team("API Tokens", "keys integrations"),
  team("Activity Log", "audit history"),
  diagnostics("Email Test", "smtp mail server"),
  diagnostics("Outbox", "undelivered email webhooks retry"),
  { title: "Subscribers", detail: "Leads", words: "newsletter readers", place: { tab: "subscribers" } },
  website("pictures", "Pictures", "photos images upload"),
  website("redirects", "Redirects", "old addresses not found 404"),
  website("launch", "Launch", "claims checklist setup coming soon"),
];

/** The shared login has none of these. */
export const accountSettings: Finding[] = [
  account("Password", "change"),
  account("Second Factor", "2fa mfa authenticator recovery codes"),
  account("Where You Are Logged In", "sessions devices"),
];

function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** Those that hold every typed word, whatever its case or accents. A match in the title comes first. */
export function matching(findings: Finding[], typed: string): Finding[] {
  const wanted = fold(typed).split(/\s+/);
  const holds = (text: string): boolean => wanted.every((word) => fold(text).includes(word));
  return findings
    .filter(({ title, detail, words = "" }) => holds(`${title} ${detail} ${words}`))
    .sort((a, b) => Number(holds(b.title)) - Number(holds(a.title)));
}
