// Visits and leads are sorted by the same keys, so that one can be set against the other.
import { type LeadSource, namedSource } from "./leads/source";
import { toCents } from "./wording";

export const facets = ["page", "source", "campaign"] as const;
export type Facet = (typeof facets)[number];

export const breakdowns = [...facets, "form"] as const;
export type Breakdown = (typeof breakdowns)[number];

export const noKey = "(none)";
/** Stands for unknown pages, and for whatever there was no room to name. */
export const otherKey = "(other)";
const keyLength = 100;

/** Sites that go by several names: hosts, apps and the words that people put in a link. */
const families: Record<string, RegExp> = {
  google: /^(google(\.com?)?(\.[a-z]{2})?|com\.google\.android\.googlequicksearchbox)$/,
  bing: /^(cn\.)?bing(\.com)?$/,
  yahoo: /^(\w+\.)*yahoo(\.com)?$/,
  duckduckgo: /^duckduckgo(\.com)?$/,
  linkedin: /^(linkedin(\.com)?|lnkd\.in|com\.linkedin\.android)$/,
  facebook: /^(facebook|fb)(\.com)?$/,
  instagram: /^(instagram(\.com)?|ig)$/,
  youtube: /^(youtube(\.com)?|youtu\.be)$/,
  reddit: /^(\w+\.)?reddit(\.com)?$/,
  x: /^((x|twitter)(\.com)?|t\.co)$/,
  chatgpt: /^(chatgpt(\.com)?|chat\.openai\.com)$/,
};

/** Whether a key is one of a fixed set, which no stranger can add to. Pages are checked against the site first. */
export function isKnownKey(facet: Facet, key: string): boolean {
  return facet === "page" || key === noKey || key === otherKey || key === "direct" || Object.hasOwn(families, key);
}

function plain(text = ""): string {
  return [...text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim()].slice(0, keyLength).join("");
}

function sourceKey(source: LeadSource): string {
  const { referrer = "" } = source;
  const named = plain(namedSource(source)) || (URL.canParse(referrer) ? plain(new URL(referrer).hostname) : "");
  const name = named.replace(/^(https?:\/\/)?((www|m|l|lm)\.(?=.+\.))?|\/$/g, "");
  return Object.keys(families).find((family) => families[family]?.test(name)) ?? (name || "direct");
}

export function keysOf(source: LeadSource): Record<Facet, string> {
  const page = plain(source.landingPage).replace(/(?<=.)\/?([?#].*)?$/, "");
  return { page: page || noKey, source: sourceKey(source), campaign: plain(source.utm_campaign) || noKey };
}

/** The values are those of the leads that were won. */
export interface Figures {
  visits: number;
  leads: number;
  won: number;
  value: number;
  monthlyValue: number;
}

/** The one sum by which wins are compared. */
export function firstYearValue({ value, monthlyValue }: Record<"value" | "monthlyValue", number | null>): number {
  return Number(value) + 12 * Number(monthlyValue);
}

/** What Google Ads must call the conversion that our file reports. */
export const conversionName = "Won lead";

export function sumOf(rows: Partial<Figures>[]): Figures {
  const sum = (name: keyof Figures): number => rows.reduce((total, row) => total + Number(row[name] ?? 0), 0);
  return {
    visits: sum("visits"),
    leads: sum("leads"),
    won: sum("won"),
    value: toCents(sum("value")),
    monthlyValue: toCents(sum("monthlyValue")),
  };
}
