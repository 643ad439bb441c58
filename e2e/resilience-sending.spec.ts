import { company } from "@content/company";
import { expectAccessible } from "./support/axe";
import { expectAnswers, holdRequests, storedLeads } from "./support/form-checks";
import {
  captchaBox,
  contactAnswers,
  field,
  fillContact,
  sendForm,
  shownReference,
  submitButton,
  tickCaptcha,
} from "./support/forms";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const notice = (page) => page.getByRole("alert").filter({ hasText: "Everything you typed is still here" });
const nextSend = (page, handler) => page.route("**/api/contact", handler, { times: 1 });

async function readyToSend(page, name) {
  await page.goto("/contact");
  await fillContact(page, { name });
  await tickCaptcha(page);
}

/** The server stores the lead, and the browser never hears of it. */
const loseNextReply = (page) => nextSend(page, (route) => route.fetch().then(() => route.abort()));

test("each kind of failure keeps the text, the captcha and the key", async ({ page, context, site }) => {
  const keys = new Set();
  page.on(
    "request",
    (request) => request.url().endsWith("/api/contact") && keys.add(request.headers()["idempotency-key"]),
  );
  await page.clock.install();
  await readyToSend(page, "Try Again");
  const expectFailure = async (inToast, inNotice = inToast) => {
    await expect(toast(page)).toHaveText(`Failed to send message${inToast}`);
    await expect(notice(page)).toContainText(inNotice);
    await expect(notice(page).getByRole("link")).toHaveText([company.phone, company.email]);
    await expect(notice(page)).toBeInViewport({ ratio: 1 });
    await expectAnswers(page, { ...contactAnswers, name: "Try Again" });
  };

  await context.setOffline(true);
  await submitButton(page).click();
  await expectFailure("Please try again later.", "check your connection");
  await expect(notice(page)).toContainText("did not go through");
  await expectAccessible(page);
  await context.setOffline(false);

  const problem = { contentType: "application/problem+json", body: '{"detail":"Wait a while."}' };
  for (const [reply, ...shown] of [
    [{ status: 429, ...problem }, "429: Wait a while."],
    [{ status: 500, body: "" }, "500: Internal Server Error"],
    [{ status: 502, body: "<h1>Bad</h1>" }, "502: Our server could not take this just now."],
    [{ status: 200, body: "<h1>Guest Wi-Fi login</h1>" }, "Please try again later.", "No answer came"],
  ]) {
    await nextSend(page, (route) => route.fulfill(reply));
    await submitButton(page).click();
    await expectFailure(...shown);
  }

  await nextSend(page, () => {});
  await submitButton(page).click();
  await expect(submitButton(page)).toHaveText("Sending...");
  await page.clock.fastForward(30_000);
  await expectFailure("Please try again later.", "No answer came");

  await submitButton(page).click();
  await shownReference(page);
  expect(keys.size).toBe(1);
  expect(await storedLeads(site, "submissions", "Try Again")).toHaveLength(1);
});

test("a double click, then a second try after the reply was lost, make one lead", async ({ page, site }) => {
  let posts = 0;
  page.on("request", (request) => request.url().endsWith("/api/contact") && posts++);
  await readyToSend(page, "Only Once");
  await loseNextReply(page);
  await submitButton(page).evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(notice(page)).toBeVisible();
  await expect(notice(page)).toContainText("may have arrived");
  expect(posts).toBe(1);
  await submitButton(page).click();
  const reference = await shownReference(page);
  expect(await storedLeads(site, "submissions", "Only Once")).toMatchObject([{ reference }]);
});

test("after a failed send and a reload the text is back, until it is received", async ({ page }) => {
  await readyToSend(page, "Comes Back");
  await nextSend(page, (route) => route.fulfill({ status: 429, body: "" }));
  await submitButton(page).click();
  await expect(notice(page)).toContainText("did not go through");
  for (const _reload of [1, 2]) {
    await page.reload();
    await captchaBox(page).waitFor();
    await expectAnswers(page, { ...contactAnswers, name: "Comes Back" });
  }
  await expect(notice(page)).toBeHidden();
  await sendForm(page);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Comes");
  await page.reload();
  await expectAnswers(page, { name: "", servicesInterested: [], message: "" });
});

test("a lost reply, a reload and the same answers make one lead", async ({ page, site }) => {
  await page.goto("/contact?service=network-cabling&service=access-control");
  await page.getByRole("checkbox", { name: "Access Control" }).and(page.locator(":checked")).waitFor();
  await page.getByRole("checkbox", { name: "Access Control" }).uncheck();
  await fillContact(page, { name: "Reloaded Once" });
  await tickCaptcha(page);
  await loseNextReply(page);
  await submitButton(page).click();
  await expect(notice(page)).toBeVisible();
  await page.reload();
  await expect(notice(page)).toContainText("may have arrived");
  const reference = await sendForm(page);
  expect(await storedLeads(site, "submissions", "Reloaded Once")).toMatchObject([{ reference }]);
});

for (const reload of [false, true]) {
  test(`text changed after a lost reply${reload ? " and a reload" : ""} is tied to the first lead`, async ({
    page,
    site,
  }) => {
    const name = reload ? "Later Thoughts" : "Second Thoughts";
    await readyToSend(page, name);
    await loseNextReply(page);
    await submitButton(page).click();
    await expect(notice(page)).toContainText("may have arrived");
    if (reload) {
      await page.reload();
      await tickCaptcha(page);
    }
    await field(page, "message").fill("Three campuses, in fact.");
    await submitButton(page).click();
    await shownReference(page);
    const [second, first, ...more] = await storedLeads(site, "submissions", name);
    expect([first.message, second.message, more]).toEqual([contactAnswers.message, "Three campuses, in fact.", []]);
    expect(second.corrects).toEqual({ id: first.id, reference: first.reference });
  });
}

test("Send pressed during verification sends once verified, and gives up if that fails", async ({ page, site }) => {
  await page.goto("/contact");
  await fillContact(page, { name: "Quick Press" });
  for (const outcome of ["abort", "continue"]) {
    const challenge = new Promise((asked) => page.route("**/api/captcha/challenge", asked, { times: 1 }));
    await captchaBox(page).click();
    const route = await challenge;
    await submitButton(page).click({ force: true });
    await expect(submitButton(page)).toHaveText("Verifying...");
    await expect(toast(page)).toHaveCount(0);
    await route[outcome]();
    if (outcome === "abort") await expect(submitButton(page)).toHaveText("Send Message");
  }
  const reference = await shownReference(page);
  expect(await storedLeads(site, "submissions", "Quick Press")).toMatchObject([{ reference }]);
});

test("a field that the server refuses is marked, and the correction needs no new captcha", async ({ page }) => {
  await readyToSend(page, "Refused Field");
  await nextSend(page, (route) => route.continue({ postData: { ...route.request().postDataJSON(), email: "pat@" } }));
  await submitButton(page).click();
  await expect(field(page, "email")).toHaveAccessibleDescription("Please enter a valid email address.");
  await expect(field(page, "email")).toBeFocused();
  await expect(field(page, "email")).toBeInViewport();
  await field(page, "email").fill("pat@example.net");
  await submitButton(page).click();
  await shownReference(page);
});

test("a captcha that fails, or expires during a long message, can be solved again", async ({ page }) => {
  await page.clock.install();
  await page.route("**/api/captcha/challenge", (route) => route.abort(), { times: 1 });
  await page.goto("/contact");
  await fillContact(page);
  await captchaBox(page).click();
  await expect(field(page, "captchaToken")).toContainText(`did not work. Try it again, or call ${company.phone}`);
  await tickCaptcha(page);
  await expect(page.locator(".field-error")).toHaveCount(0);

  await page.clock.fastForward("21:00");
  await expect(field(page, "captchaToken")).toHaveAccessibleDescription(/expired/);
  await expect(submitButton(page)).toBeDisabled();
  await expectAnswers(page, contactAnswers);
  // The browser's clock is now ahead of the server's by more than a challenge lasts, as some visitors' clocks are.
  await sendForm(page);
});

test("a lead is acknowledged while the mail server is down", async ({ page, startSite }) => {
  const site = await startSite();
  await site.smtp.stop();
  await page.goto(`${site.origin}/contact`);
  await fillContact(page);
  const reference = await sendForm(page);
  expect(await storedLeads(site, "submissions", reference)).toHaveLength(1);
});

test("a subscription waits for its captcha, and can be sent again after a failure", async ({ page }) => {
  const release = await holdRequests(page, "**/api/captcha/challenge");
  await page.route("**/api/newsletter", (route) => route.abort(), { times: 1 });
  await page.goto("/blog", { waitUntil: "networkidle" });
  await expect(captchaBox(page)).toHaveCount(0);
  await field(page, "email").fill(" patient@example.org ");
  await captchaBox(page).waitFor();
  await field(page, "email").press("Enter");
  await expect(page.getByText("Waiting for the verification")).toBeVisible();
  release();
  await expect(field(page, "email")).toHaveAccessibleDescription(/could not complete your request/);
  await field(page, "email").press("Enter");
  await expect(page.getByRole("status").filter({ hasText: "Check your inbox" })).toContainText("patient@example.org");
});

test("a reload keeps the step of a form with steps", async ({ page, startSite }) => {
  const site = await startSite();
  await (await site.logIn())("POST", "/api/admin/content/form.readiness-check/publish");
  await page.goto(`${site.origin}/forms/readiness-check`);
  for (const answer of await page.getByRole("radio", { name: "No, or not sure" }).all()) await answer.check();
  await submitButton(page).click();
  await expect(page.locator("#form-step")).toHaveText("Step 2 of 4");
  await page.reload();
  await expect(page.locator("#form-step")).toHaveText("Step 2 of 4");
  await page.getByRole("button", { name: "Back" }).click();
  await expect(page.getByRole("radio", { name: "No, or not sure" }).first()).toBeChecked();
});
