import { company } from "@content/company";
import { expectAnswers, holdRequests, storedLeads } from "./support/form-checks";
import {
  contactAnswers,
  field,
  fillContact,
  fillQuote,
  shownReference,
  submitButton,
  tickCaptcha,
  wakeForm,
} from "./support/forms";
import { paths } from "./support/paths";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page. Like Chrome's translator, it swaps each text node for <font> elements, now and as more appear. */
function translate() {
  const swapAll = () => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, textarea, script, style, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
      text.before(font);
      text.remove();
    }
  };
  swapAll();
  new MutationObserver(() => setTimeout(swapAll)).observe(document.body, { childList: true, subtree: true });
}

const forms = [
  { path: paths.contact, api: "**/api/contact", list: "submissions", name: "name", fill: fillContact },
  { path: paths.quote, api: "**/api/pentest-quote", list: "pentest-submissions", name: "contactName", fill: fillQuote },
];

for (const when of ["before", "after"]) {
  /** Opens and fills a form, which is translated on one side of its hydration or the other. */
  async function openTranslated(page, path, fill) {
    const release = await holdRequests(page, /\.island-/);
    await page.goto(path, { waitUntil: "domcontentloaded" });
    await fill();
    const focused = await page.evaluate(() => document.activeElement.getAttribute("name"));
    if (when === "before") await page.evaluate(translate);
    release();
    await wakeForm(page);
    if (when === "after") await page.evaluate(translate);
    await expect(field(page, focused)).toBeFocused();
  }

  for (const { path, api, list, name, fill } of forms) {
    test(`${path}, translated ${when} hydration, fails, sends again and is received`, async ({ page, site }) => {
      await openTranslated(page, path, () => fill(page, { [name]: `Translated ${when}` }));
      const idle = await submitButton(page).innerText();
      await page.route(api, (route) => route.fulfill({ status: 429, body: "Wait" }), { times: 1 });
      await tickCaptcha(page);
      await submitButton(page).click();
      await expect(page.getByText("«429: Wait»").first()).toBeVisible();
      await expect(submitButton(page)).toHaveText(new RegExp(`^«?${idle.replace(/[«»]/g, "")}»?$`));

      const release = await holdRequests(page, api);
      await submitButton(page).click();
      await expect(submitButton(page)).toHaveText(/^«(Sending|Submitting Request)\.\.\.»$/);
      release();
      const reference = await shownReference(page);
      expect(await storedLeads(site, list, `Translated ${when}`)).toMatchObject([{ reference }]);
    });
  }

  test(`a fold stays open on a page translated ${when} hydration`, async ({ page }) => {
    await openTranslated(page, `${paths.contact}?files=1`, () => field(page, "name").fill("Pat"));
    await expect(page.getByText("Choose files")).toBeVisible();
  });

  test(`the newsletter form, translated ${when} hydration, subscribes`, async ({ page }) => {
    await openTranslated(page, "/blog", () => field(page, "email").fill(`${when}@example.org`));
    await page.getByRole("button", { name: "Subscribe" }).click();
    await expect(page.getByRole("status").filter({ hasText: `${when}@example.org` })).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("example.org");
  });
}

test("when the form crashes, the text and the phone number remain", async ({ page, consoleErrors }) => {
  await page.goto("/contact");
  await wakeForm(page);
  await fillContact(page);
  // As an extension might, this breaks something that React needs for its next render.
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("Broken by an extension");
    };
  });
  await submitButton(page).click({ force: true });
  await expect(page.locator(".form-fallback").getByRole("link", { name: company.phone })).toBeInViewport();
  await expectAnswers(page, contactAnswers);
  await expect(submitButton(page)).toBeHidden();
  expect(new Set(consoleErrors.splice(0))).toEqual(new Set(["Broken by an extension"]));
});
