// Inlined in the panel's page, so that the first screen's data travels beside its script. `call` takes each reply once.

declare global {
  var headStart: Map<string, Promise<Response | undefined>> | undefined;
}

const place = new URLSearchParams(location.search);
const lead = place.get("lead");
const forDesk = [...(lead ? [`leads/${encodeURIComponent(lead)}`] : []), "summary", "leads/news"];
const urls = ["me", ...(place.has("section") || place.has("token") ? [] : forDesk)].map((path) => `/api/admin/${path}`);

globalThis.headStart = new Map(urls.map((url) => [url, fetch(url).catch(() => undefined)]));

// A browser's first use of locales and time zones is slow, and it has nothing else to do yet.
new Date().toLocaleString("en-US", { timeZone: "America/New_York", dateStyle: "medium", timeStyle: "short" });

export {};
