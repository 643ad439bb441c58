import type { LeadSource } from "~/domain/leads/source";
import { on } from "./dom";
import { keepInTab, readFromTab } from "./tab-storage";

const storageKey = "visit";

/** The page that linked here, without its query, which may hold someone's search or token. */
const referrer = (): string => document.referrer.replace(/[?#].*/, "");
const isFromHere = (): boolean => referrer().startsWith(`${location.origin}/`);

/** How this page was reached, as if it were the first. */
function arrival(): LeadSource {
  const campaign = [...new URLSearchParams(location.search)]
    .map(([name, value]) => [name.toLowerCase(), value] as const)
    .filter(([name]) => /^utm_|^gclid$/.test(name));
  return {
    landingPage: location.pathname,
    referrer: (!isFromHere() && referrer()) || undefined,
    ...Object.fromEntries(campaign),
  };
}

/** A tab opened from a link starts with empty storage, so it asks the others how the visit began. */
function shareBetweenTabs(isSecondTab: boolean): void {
  const tabs = new BroadcastChannel(storageKey);
  let isAsking = isSecondTab;
  tabs.onmessage = ({ data }: MessageEvent<{ page: string; source: LeadSource } | null>) => {
    const source = readFromTab<LeadSource>(storageKey);
    if (!data) {
      if (source && !isAsking) tabs.postMessage({ page: location.origin + location.pathname, source });
    } else if (isAsking || (isSecondTab && data.page === referrer())) {
      // Any tab's word will do, until that of the page which linked here.
      keepInTab(storageKey, data.source);
      isAsking = false;
      isSecondTab = data.page !== referrer();
    }
  };
  if (isAsking) tabs.postMessage(null);
}

/** Notes in this tab how the visit began, and has it counted. Nothing that is sent tells one visitor from another. */
export function rememberVisit(): void {
  const known = readFromTab<LeadSource>(storageKey);
  const source = arrival();
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A second tab is the same visit, and so is a reload.
  const isArrival = load?.type === "navigate" && !isFromHere();
  // A click id would tell one visitor from another, so only its source is sent.
  const tag = source.utm_source || (source.gclid && "google");
  const isAnotherTaggedLink = isArrival && tag && JSON.stringify(source) !== JSON.stringify(known);
  shareBetweenTabs(!known && isFromHere());
  if (known && !isAnotherTaggedLink) return;
  keepInTab(storageKey, source);
  if (!isArrival) return;
  const visit = JSON.stringify({
    landingPage: source.landingPage,
    referrer: source.referrer?.split("/", 3).join("/"),
    utm_source: tag,
    utm_campaign: source.utm_campaign,
  });
  const send = (): unknown => navigator.sendBeacon("/api/visit", new Blob([visit], { type: "application/json" }));
  if ((document as { prerendering?: boolean }).prerendering) on(document, "prerenderingchange", send);
  else send();
}

export function currentSource(): LeadSource {
  return {
    ...(readFromTab<LeadSource>(storageKey) ?? arrival()),
    page: isFromHere() ? new URL(referrer()).pathname : undefined,
  };
}

/** Has the contact form open with its times showing, for someone who pressed a button that is set to open them. */
export function noteScheduling(): void {
  on(self, "click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("[data-opens=meeting-times]");
    if (link) keepInTab("schedule", link.pathname);
  });
}
