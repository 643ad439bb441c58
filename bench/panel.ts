import { type Browser, chromium } from "@playwright/test";
import { leadDeskPath } from "~/site/paths";
import { findLightChromium } from "../scripts/find-chromium";
import { median, type Row, whole, withSite } from "./measure";
import { phone, slowDown } from "./slow-phone";

// By the page's own clock, at the end of the first frame that holds the lead's name.
const watchForLead = `window.leadShown = new Promise((done) => new MutationObserver((_, observer) => {
  if (!document.getElementById("lead-name")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => done({
    took: performance.now(),
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  })));
}).observe(document, { childList: true, subtree: true }))`;

async function follow(browser: Browser, url: string, cookie: string): Promise<{ took: number; bytes: number }> {
  const page = await browser.newPage(phone);
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
  await page.addInitScript(watchForLead);
  await slowDown(page);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate<{ took: number; bytes: number }>("leadShown").finally(() => page.close());
}

export async function benchPanel(): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: findLightChromium() });
  return withSite(1000, async (site) => {
    const { body: lead } = await site.sendQuote();
    const { cookie } = await site.logIn();
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await follow(browser, site.origin + leadDeskPath(lead.id), cookie));
    const took = median(runs.map(({ took }) => took));
    return [
      {
        what: "From the link in a lead's mail until that lead is on screen",
        target: "2.5 s",
        measured: `${(took / 1000).toFixed(2)} s, ${whole(runs[0].bytes / 1000)} kB in all`,
        met: took <= 2500,
      },
    ];
  }).finally(() => browser.close());
}
