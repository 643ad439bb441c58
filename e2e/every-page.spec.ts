import { expectAccessible } from "./support/axe";
import { wakeForm } from "./support/forms";
import { expectFullStyles } from "./support/full-styles";
import { clippedText, setDefaultFontSize, tinyLabels } from "./support/legibility";
import { interactivePaths, publicPaths, unlistedPaths } from "./support/public-paths";
import { expect, shippedTest, test } from "./support/test";

// 640 px is a 1280 px window at 200% zoom.
const narrowWidths = [320, 640, 768, 1024];
// Phones with the default font at 150% and 200%.
const enlargedText = [
  [390, 24],
  [320, 32],
];

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const path of [...publicPaths, ...unlistedPaths]) {
  test(`${path} keeps to its byte budget, passes axe and has all its styles at both widths, and reflows`, async ({
    page,
    site,
  }) => {
    const requested: string[] = [];
    page.on("request", (request) => requested.push(request.url()));
    const hasIsland = [...interactivePaths, "/admin"].includes(path);
    // A page without an island is complete once loaded, so axe can run while the network falls idle.
    await page.goto(path, { waitUntil: hasIsland ? "networkidle" : "load" });
    if (path === "/contact" || path === "/penetration-testing-quote")
      await expect(page.getByRole("checkbox", { name: "not a robot" })).toBeVisible();
    await expectAccessible(page);
    await page.waitForLoadState("networkidle");

    const bytes = await page.evaluate(() => {
      const loads = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
      const sum = (entries) => entries.reduce((total, entry) => total + entry.encodedBodySize, 0);
      const inline = [...document.querySelectorAll("script[type=module]")].map((script) => script.textContent).join("");
      // Inline script is counted uncompressed.
      return { script: inline.length + sum(loads.filter(({ name }) => name.endsWith(".js"))), all: sum(loads) };
    });
    const pageScript = hasIsland ? 7000 : path === "/penetration-testing-thank-you" ? 3500 : 3000;
    const [scriptBudget, totalBudget] = path === "/admin" ? [160_000, 260_000] : [pageScript, 60_000];
    expect(bytes.script).toBeLessThanOrEqual(scriptBudget);
    expect(bytes.all).toBeLessThanOrEqual(totalBudget);

    await expectFullStyles(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await expectAccessible(page);
    await expectFullStyles(page);
    for (const width of narrowWidths) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `width at ${width} px`).toBe(width);
      expect(await page.evaluate(clippedText), `text clipped at ${width} px`).toEqual([]);
      expect(await page.evaluate(tinyLabels), `tiny labels at ${width} px`).toEqual([]);
    }
    for (const [width, font] of enlargedText) {
      await page.setViewportSize({ width, height: 844 });
      await setDefaultFontSize(page, font);
      await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
      const where = `at ${width} px with a ${font} px font`;
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `width ${where}`).toBe(width);
      expect(await page.evaluate(clippedText), `text clipped ${where}`).toEqual([]);
    }
    expect(requested.filter((url) => !url.startsWith(site.origin))).toEqual([]);
  });
}

shippedTest("on a phone, an article and a working form stay light", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const bytesOf = (names: RegExp) =>
    page.evaluate((pattern) => {
      const loads = performance.getEntries().filter(({ name }) => pattern.test(name));
      return loads.reduce((total, entry) => total + (entry.encodedBodySize ?? 0), 0);
    }, names);
  await page.goto("/blog/managed-it-roi-education");
  expect(await bytesOf(/./)).toBeLessThanOrEqual(27_500);
  await page.goto("/contact");
  await wakeForm(page);
  expect(await bytesOf(/\.js$/)).toBeLessThanOrEqual(100_000);
});
