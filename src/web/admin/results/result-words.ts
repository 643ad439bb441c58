import type { ResultSummary } from "~/api/results";
import { type Facet, noKey, otherKey } from "~/domain/results";

export const facetLabels = { page: "Landing page", source: "Source", campaign: "Campaign", form: "Form" };
const noneLabels: Record<Facet, string> = { page: "Not through the website", source: "None", campaign: "No campaign" };

export function keyLabel(facet: Facet, key: string): string {
  if (key === noKey) return noneLabels[facet];
  return key === otherKey ? "All others" : key === "/" ? "Home" : key;
}

export function periodLabel(step: ResultSummary["step"], start: string): string {
  const parts =
    step === "month" ? ({ month: "short", year: "numeric" } as const) : ({ month: "short", day: "numeric" } as const);
  return new Date(start).toLocaleDateString("en-US", { timeZone: "UTC", ...parts });
}

/** Blank where there is no rate to give, as for leads from before visits were counted. */
export function rate(part: number, whole: number): string {
  if (whole === 0 || part > whole) return "";
  return (part / whole).toLocaleString("en-US", { style: "percent", maximumSignificantDigits: part === whole ? 3 : 2 });
}

export function duration(seconds: number): string {
  const [unit, size] = seconds >= 172_800 ? ["day", 86_400] : seconds >= 5400 ? ["hour", 3600] : ["minute", 60];
  return Math.max(1, Math.round(seconds / size)).toLocaleString("en-US", { style: "unit", unit, unitDisplay: "long" });
}
