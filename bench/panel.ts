import { type Browser, chromium } from "@playwright/test";
import { leadDeskPath } from "~/site/paths";
import { findLightChromium } from "../scripts/find-chromium";
import { median, type Row, whole, withSite } from "./measure";
import { phone, slowDown } from "./slow-phone";

// By the page's own clock, at the end of the first frame that holds each.
const watchForLead = `{
  const shown = (selector) => new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  }).observe(document, { childList: true, subtree: true }));
  window.leadShown = Promise.all([shown("#lead-glimpse, #lead-name"), shown("#lead-name")]).then(([read, work]) => ({
    read,
    work,
    bytes: performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0),
  }));
}`;

type Visit = Record<"read" | "work" | "bytes", number>;

async function follow(browser: Browser, url: string, cookie: string): Promise<Visit> {
  const page = await browser.newPage(phone);
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url: new URL(url).origin }]);
  await page.addInitScript(watchForLead);
  await slowDown(page);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate<Visit>("leadShown").finally(() => page.close());
}

export async function benchPanel(): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: findLightChromium() });
  return withSite(1000, async (site) => {
    const { body: lead } = await site.sendQuote();
    const { cookie } = await site.logIn();
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await follow(browser, site.origin + leadDeskPath(lead.id), cookie));
    const row = (what: string, moment: "read" | "work", more = ""): Row => {
      const took = median(runs.map((run) => run[moment]));
      return { what, target: "2.5 s", measured: `${(took / 1000).toFixed(2)} s${more}`, met: took <= 2500 };
    };
    return [
      row("From the link in a lead's mail until its answers and Call are on screen", "read"),
      row("The same, until the whole desk shows it", "work", `, ${whole(runs[0].bytes / 1000)} kB in all`),
    ];
  }).finally(() => browser.close());
}
