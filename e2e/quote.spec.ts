import { company } from "@content/company";
import { expectAccessible } from "./support/axe";
import { expectAnswers, holdRequests, storedLeads } from "./support/form-checks";
import {
  captchaBox,
  field,
  fillFields,
  fillQuote,
  quoteAnswers,
  sendForm,
  shownReference,
  submitButton,
  tickCaptcha,
  wakeForm,
} from "./support/forms";
import { paths } from "./support/paths";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a quote is requested by keyboard alone, and its reference follows to the next page", async ({ page, site }) => {
  await page.goto(paths.quote);
  await wakeForm(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (const _addition of ["times", "files", "urgent"]) await page.keyboard.press("Tab");
  const sizeToCompliance = ["Large", "0", "1,024", "", " ", "", "", "", "", "", ""];
  for (const keys of [
    "Keys County",
    "Edu",
    "Kay Board",
    "",
    "kay@example.org",
    "+1 727 555 0100",
    ...sizeToCompliance,
    "",
    "Nights only",
    " ",
  ]) {
    await page.keyboard.press("Tab");
    await page.keyboard.type(keys);
  }
  await expect(submitButton(page)).toHaveAttribute("aria-disabled", "false");
  const releaseReply = await holdRequests(page, "**/api/pentest-quote");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(submitButton(page)).toHaveText("Submitting Request...");
  releaseReply();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thank You for Your Quote Request!");
  const reference = await shownReference(page);
  await expect(page).toHaveURL(paths.quoteThanks);
  await expectAccessible(page);
  expect(await storedLeads(site, "pentest-submissions", "Keys County")).toMatchObject([
    {
      reference,
      industry: "education",
      networkSize: "Large (201-500 devices)",
      externalIPCount: 0,
      internalIPCount: 1024,
      compliance: ["nist"],
      specialRequirements: "Nights only",
    },
  ]);
});

test("each missing answer is named, and a blank count is not zero", async ({ page }) => {
  await page.goto(paths.quote);
  await wakeForm(page);
  await submitButton(page).click({ force: true });
  await toast(page).hover();
  await expect(page.locator(".field-error")).toHaveText([
    "Company name is required.",
    "Industry is required.",
    "Contact name is required.",
    "Valid email is required.",
    "Phone number is required.",
    "Network size is required.",
    "External IP count is required",
    "Internal IP count is required",
    "Please select at least one compliance option.",
    "Please complete the CAPTCHA verification.",
  ]);
  await expect(field(page, "companyName")).toBeFocused();
  await expectAccessible(page);

  await fillQuote(page, { externalIPCount: "0", internalIPCount: "-3" });
  await submitButton(page).click({ force: true });
  await expect(field(page, "internalIPCount")).toBeFocused();
  await expect(field(page, "internalIPCount")).toHaveAccessibleDescription(/whole number from 0 to 16,777,216/);
  await field(page, "internalIPCount").fill("3");
  await submitButton(page).click({ force: true });
  await expect(captchaBox(page)).toBeFocused();
});

test("None excludes the other requirements, and a phone with no digits is questioned", async ({ page }) => {
  const release = await holdRequests(page, /\.island-/);
  await page.goto(paths.quote, { waitUntil: "domcontentloaded" });
  await fillQuote(page, { compliance: ["none", "hipaa"], contactPhone: "x" });
  release();
  await tickCaptcha(page);
  await submitButton(page).click();
  await expect(page.locator(".field-error")).toHaveText([/phone number with digits/, /either None or/]);

  await fillFields(page, { compliance: ["sox"] });
  await expectAnswers(page, { compliance: ["hipaa", "sox"] });
  await fillFields(page, { compliance: ["none"], contactPhone: "727 555 0188 x12" });
  await expect(page.locator(".field-error")).toHaveCount(0);
  await page.reload();
  await expectAnswers(page, { ...quoteAnswers, compliance: ["none"], contactPhone: "727 555 0188 x12" });
});

test("a failed request keeps its answers and can be sent again", async ({ page }) => {
  await page.route("**/api/pentest-quote", (route) => route.abort(), { times: 1 });
  await page.goto(paths.quote);
  await fillQuote(page);
  await tickCaptcha(page);
  await submitButton(page).click();
  await expect(toast(page)).toHaveText("Submission FailedPlease try again or contact us directly by email.");
  await expectAnswers(page, quoteAnswers);
  await submitButton(page).click();
  await expect(page).toHaveURL(paths.quoteThanks);
});

test("Back from the thank-you page finds a form that works", async ({ page }) => {
  await page.goto(paths.quote);
  await fillQuote(page);
  const first = await sendForm(page);
  await page.goBack();
  await expect(submitButton(page)).toHaveText("Submit Quote Request");
  await fillQuote(page, { companyName: "A Second Site" });
  expect(await sendForm(page)).not.toBe(first);
});

test("the thank-you page points someone who sent nothing to the form", async ({ page }) => {
  await page.goto(paths.quoteThanks, { waitUntil: "networkidle" });
  await expect(page.getByText("Your reference")).toBeHidden();
  await expect(page.getByRole("main").getByRole("link", { name: company.phone })).toBeVisible();
  await page.getByRole("link", { name: "Go to the quote form" }).click();
  await fillQuote(page);
  await sendForm(page);
  await expect(page.getByText("Not sent a request yet?")).toBeHidden();
});

test("the printable form asks the same questions, on one Letter page", async ({ page, site }) => {
  const questions = () =>
    page
      .locator("main :is(input, textarea, option):not([hidden], [value=''], .captcha *, .extras *)")
      .evaluateAll((controls: HTMLInputElement[]) =>
        controls.map((control) => `${control.closest("[name]").getAttribute("name")}=${control.value}`),
      );
  await page.goto(paths.quote);
  const online = await questions();
  expect(online).toContain("industry=nonprofit");
  await page.goto(paths.printableQuoteForm);
  expect(await questions()).toEqual(online);
  await expect(page.getByRole("link", { name: /online/ })).toHaveAttribute("href", site.origin + paths.quote);
  await expect(page.getByRole("link", { name: company.email })).toBeVisible();
  await expectAccessible(page);

  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual(["/MediaBox [0 0 612 792]"]);

  await page.evaluate(() => addEventListener("beforeprint", () => document.body.classList.add("printed")));
  await page.getByRole("button", { name: /Print/ }).click();
  await expect(page.locator("body")).toHaveClass("printed");
});
