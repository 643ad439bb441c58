import { company } from "@content/company";
import { expectAccessible } from "./support/axe";
import { expectAnswers, holdRequests, storedLeads } from "./support/form-checks";
import {
  captchaBox,
  contactAnswers,
  field,
  fillContact,
  fillQuote,
  quoteAnswers,
  sendForm,
  shownReference,
  submitButton,
} from "./support/forms";
import { paths } from "./support/paths";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function expectFallback(page, cause) {
  const notice = page.getByRole("alert").filter({ hasText: cause });
  await expect(notice.getByText(cause)).toBeVisible();
  await expect(notice.getByRole("link")).toHaveText([company.phone, company.email]);
  await expect(submitButton(page)).toBeHidden();
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on("request", (request) => request.isNavigationRequest() && loads.count++);
  return loads;
}

/** Opens the contact page and fills it in. The script then turns out to be gone from the server, `times` times. */
async function loseScript(page, script, times, beforeLoss = async () => {}) {
  let typed: () => void;
  const filledIn = new Promise<void>((resolve) => {
    typed = resolve;
  });
  const gone = async (route) => {
    await filledIn;
    await route.continue({ url: new URL("/assets/from-the-last-release.js", route.request().url()).href });
  };
  await page.route(script, gone, { times });
  await page.goto("/contact", { waitUntil: "commit" });
  await fillContact(page);
  await beforeLoss();
  typed();
}

test("what is typed, ticked and selected before the scripts arrive survives them, and Enter", async ({
  page,
  site,
}) => {
  const loads = countLoads(page);
  const release = await holdRequests(page, /\/assets\/.*\.js$/);
  await page.goto(paths.quote, { waitUntil: "commit" });
  await fillQuote(page, { companyName: "Early Bird" });
  await field(page, "contactName").press("Enter");
  release();
  await expect(page.getByText("CAPTCHA Required", { exact: true })).toBeVisible();
  await expect(page).toHaveURL(paths.quote);
  expect(loads.count).toBe(1);
  await expectAnswers(page, { ...quoteAnswers, companyName: "Early Bird" });
  await sendForm(page);
  expect(await storedLeads(site, "pentest-submissions", "Early Bird")).toMatchObject([
    { ...quoteAnswers, companyName: "Early Bird", externalIPCount: 8, internalIPCount: 1024 },
  ]);
});

test("a reader fetches no script, and a tick and a press before the scripts arrive send the form", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  await page.goto(paths.contact, { waitUntil: "networkidle" });
  expect(scripts).toEqual([]);
  const release = await holdRequests(page, /\/assets\/.*\.js$/);
  await fillContact(page, { message: "Ticked before any script had come." });
  await page.getByRole("checkbox", { name: "not a robot" }).check();
  await submitButton(page).click({ force: true });
  release();
  await shownReference(page);
  expect(scripts.join()).not.toContain("picker");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the phone number and address stand in place of each form", async ({ page }) => {
    for (const path of [paths.contact, paths.quote]) {
      await page.goto(path);
      await expectFallback(page, "needs JavaScript");
      await expect(page.locator("main form")).toBeHidden();
    }
  });
});

for (const script of [/load-island-/, /form\.island-/, /hydrate-form-/]) {
  test(`when ${script} is gone, the page reloads once with what was typed`, async ({ page }) => {
    const loads = countLoads(page);
    await loseScript(page, script, 1);
    await captchaBox(page).waitFor();
    await expectAnswers(page, contactAnswers);
    await sendForm(page);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Harbor");
    expect(loads.count).toBe(2);
  });
}

test("when a reload does not help, the page says so and stops", async ({ page }) => {
  const loads = countLoads(page);
  await loseScript(page, /form\.island-/, 99);
  await expectFallback(page, "did not load");
  await expectAnswers(page, contactAnswers);
  await expectAccessible(page);
  expect(loads.count).toBe(2);
});

test("offline, the page keeps the text, and the button comes back with the connection", async ({ page, context }) => {
  const loads = countLoads(page);
  await loseScript(page, /form\.island-/, 1, () => context.setOffline(true));
  await expectFallback(page, "did not load");
  expect(loads.count).toBe(1);

  await context.setOffline(false);
  await captchaBox(page).waitFor();
  await expectAnswers(page, contactAnswers);
  await expect(field(page, "message")).toBeFocused();
  await sendForm(page);
});

test("with site data blocked, the page never reloads by itself, and the form still works", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  const loads = countLoads(page);
  await loseScript(page, /form\.island-/, 1);
  await expectFallback(page, "did not load");
  await expectAnswers(page, contactAnswers);
  expect(loads.count).toBe(1);

  await page.reload();
  await fillContact(page);
  await sendForm(page);
});
