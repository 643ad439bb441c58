// Inlined in the panel's page, so that the first screen's data travels beside its script. `call` takes each reply once.
import { showGlimpse } from "./glimpse";

declare global {
  var headStart: Map<string, Promise<Response | undefined>> | undefined;
}

const place = new URLSearchParams(location.search);
const lead = place.get("lead");
const leadUrl = `/api/admin/leads/${encodeURIComponent(lead ?? "")}`;
const forDesk = [...(lead ? [leadUrl] : []), "/api/admin/summary", "/api/admin/leads/news"];
const urls = ["/api/admin/me", ...(place.has("section") || place.has("token") ? [] : forDesk)];

const replies = new Map(urls.map((url) => [url, fetch(url).catch(() => undefined)]));
globalThis.headStart = replies;

void replies.get(leadUrl)?.then(async (reply) => {
  const found = reply?.ok && (await reply.clone().json());
  // Once the panel has taken the reply, it draws the lead itself.
  if (found && replies.has(leadUrl)) showGlimpse(found);
});

// A browser's first use of locales and time zones is slow, and it has nothing else to do yet.
new Date().toLocaleString("en-US", { timeZone: "America/New_York", dateStyle: "medium", timeStyle: "short" });
