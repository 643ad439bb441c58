import { limits } from "../limits";
import { cleanText } from "./plain-text";

export const sourceLabels = {
  page: "Page before the form",
  landingPage: "First page of the visit",
  referrer: "Referrer",
  utm_source: "Campaign source",
  utm_medium: "Campaign medium",
  utm_campaign: "Campaign",
  utm_term: "Campaign term",
  utm_content: "Campaign content",
  utm_id: "Campaign id",
  gclid: "Google Ads click id",
  origin: "How it reached us",
} as const;

/** Where a lead came from, as its browser reports it. */
export type LeadSource = Partial<Record<keyof typeof sourceLabels, string>>;

const clickId = /^\w[\w-]*$/;

/** The visitor cannot see or correct these values, so a bad one is left out and never refuses the lead. */
export function usableSource(reported: unknown): LeadSource {
  const entries = Object.entries(typeof reported === "object" && reported !== null ? reported : {});
  return Object.fromEntries(
    entries
      .filter(([name, value]) => Object.hasOwn(sourceLabels, name) && typeof value === "string")
      .map(([name, value]) => [name, shortened(cleanText(value))])
      .filter(([name, value = ""]) => (name === "gclid" ? clickId.test(value) : value !== "")),
  );
}

function shortened(value: string): string {
  const characters = [...value];
  return characters.length > limits.sourceValueLength
    ? `${characters.slice(0, limits.sourceValueLength - 1).join("")}…`
    : value;
}

/** A Google ad's link often has only its click id, and comes with no referrer or an ad server's. */
export function namedSource({ utm_source, origin, gclid }: LeadSource): string | undefined {
  return utm_source ?? origin ?? (gclid && "google");
}

/** The one word that a lead's origin is charted under: its campaign's source, the referring site, or "Direct". */
export function channelOf(source: LeadSource): string {
  const { referrer } = source;
  const named = namedSource(source);
  if (named) return named.toLowerCase();
  return (referrer && URL.canParse(referrer) && new URL(referrer).hostname.replace(/^www\./, "")) || "Direct";
}

export function sourceAnswers(source: LeadSource): { label: string; value: string }[] {
  return Object.entries(sourceLabels).flatMap(([name, label]) => {
    const value = source[name as keyof LeadSource];
    return value ? [{ label, value }] : [];
  });
}
