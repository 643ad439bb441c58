import { expect, type Page } from "@playwright/test";

export const contactAnswers = {
  name: "Pat O'Neil",
  email: "pat@example.org",
  phone: "727 555 0199",
  organization: "Harbor Charter School",
  servicesInterested: ["Managed IT Services", "Penetration Testing"],
  message: "We run two campuses and need help with the network.",
};

export const quoteAnswers = {
  companyName: "Gulf Coast Water Authority",
  industry: "government",
  contactName: "Ana Núñez",
  contactTitle: "IT Director",
  contactEmail: "ana@example.org",
  contactPhone: "727 555 0188",
  networkSize: "Medium (51-200 devices)",
  externalIPCount: "8",
  internalIPCount: "1,024",
  compliance: ["nist", "other"],
  complianceOther: "CJIS",
  specialRequirements: "Test outside office hours.",
};

export type Answers = Record<string, string | string[]>;

export const field = (page: Page, name: string) => page.locator(`main form [name="${name}"]`);
export const submitButton = (page: Page) => page.locator("main form [type=submit]");
/** Found only once React runs the form. */
export const captchaBox = (page: Page) => page.locator(".altcha:not([data-state=early]) input");

/** Shows the intent that fetches a form's scripts, and waits for them. */
export async function wakeForm(page: Page) {
  await page.locator("[data-island]").dispatchEvent("pointermove");
  await captchaBox(page).waitFor();
}

export async function fillFields(page: Page, answers: Answers) {
  for (const [name, answer] of Object.entries(answers)) {
    if (Array.isArray(answer)) {
      for (const value of answer) await page.locator(`[name="${name}"][value="${value}"]`).check();
    } else if (name === "industry" || name === "networkSize") await field(page, name).selectOption(answer);
    else await field(page, name).fill(answer);
  }
}

export const fillContact = (page: Page, changes: Answers = {}) => fillFields(page, { ...contactAnswers, ...changes });
export const fillQuote = (page: Page, changes: Answers = {}) => fillFields(page, { ...quoteAnswers, ...changes });

/** Ticks the real ALTCHA box and waits until it has solved its challenge. */
export async function tickCaptcha(page: Page) {
  await captchaBox(page).click();
  await expect(submitButton(page)).toHaveAttribute("aria-disabled", "false", { timeout: 30_000 });
}

/** Ticks the captcha, sends the filled form and returns the lead's reference as the visitor sees it. */
export async function sendForm(page: Page) {
  await tickCaptcha(page);
  await submitButton(page).click();
  return shownReference(page);
}

export async function shownReference(page: Page) {
  const reference = page.locator("p", { hasText: "Your reference" }).locator("strong");
  await expect(reference).toHaveText(/\w/);
  return reference.innerText();
}
