import { chromium } from "@playwright/test";
import { paths } from "~/site/paths";
import { findLightChromium } from "../scripts/find-chromium";
import { median, milliseconds, type Row, whole, withSite } from "./measure";
import { phone, slowDown } from "./slow-phone";

async function touch(browser, url: string): Promise<{ took: number; script: number }> {
  const page = await browser.newPage(phone);
  await page.goto(url, { waitUntil: "networkidle" });
  const field = page.locator("main form input[autocomplete=name]");
  await field.scrollIntoViewIfNeeded();
  const { x, y } = await field.boundingBox();
  await slowDown(page);
  const took = await milliseconds(async () => {
    await page.touchscreen.tap(x + 10, y + 10);
    // The stand-in goes once React runs the form and the real captcha has loaded.
    await page.evaluate(
      `new Promise((done) => new MutationObserver(() => document.querySelector("#captcha-stand-in") || done()).observe(document.body, { childList: true, subtree: true }))`,
    );
  });
  const sizes = await page.evaluate(
    `performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js")).map((entry) => entry.encodedBodySize)`,
  );
  await page.close();
  return { took, script: sizes.reduce((sum, size) => sum + size, 0) / 1000 };
}

export async function benchForms(): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: findLightChromium() });
  return withSite(0, async (site) => {
    const rows: Row[] = [];
    for (const path of [paths.contact, "/penetration-testing-quote"]) {
      const runs = [];
      for (let run = 0; run < 5; run++) runs.push(await touch(browser, site.origin + path));
      const [took, script] = [median(runs.map(({ took }) => took)), runs[0].script];
      rows.push({
        what: `From touching the form on \`${path}\` until it and its captcha respond`,
        target: "2.5 s, 140 kB of script",
        measured: `${(took / 1000).toFixed(2)} s, ${whole(script)} kB`,
        met: took < 2500 && script <= 140,
      });
    }
    return rows;
  }).finally(() => browser.close());
}
