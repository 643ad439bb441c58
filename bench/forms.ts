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
    // The box changes its state once React runs the form.
    await page.evaluate(
      `new Promise((done) => new MutationObserver(done).observe(document.querySelector(".altcha"), { attributeFilter: ["data-state"] }))`,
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
        target: "1.6 s, 100 kB of script",
        measured: `${(took / 1000).toFixed(2)} s, ${whole(script)} kB`,
        met: took <= 1600 && script <= 100,
      });
    }
    return rows;
  }).finally(() => browser.close());
}
