import { company } from "@content/company";
import { expectAccessible } from "./support/axe";
import { expectAnswers, holdRequests, storedLeads, watchLayoutShift } from "./support/form-checks";
import {
  captchaBox,
  contactAnswers,
  field,
  fillContact,
  fillFields,
  sendForm,
  shownReference,
  submitButton,
  tickCaptcha,
  wakeForm,
} from "./support/forms";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ticked = (page) => page.locator("label:has([name=servicesInterested]:checked)");

test("a message is sent by keyboard alone, and the form then starts afresh", async ({ page, site }) => {
  await page.goto("/contact?service=access-control&utm_source=expo");
  await wakeForm(page);
  const tabTo = async (control) => {
    for (let presses = 0; presses < 40 && !(await control.evaluate((it) => it === document.activeElement)); presses++)
      await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
  };
  await tabTo(field(page, "name"));
  await page.keyboard.type("Kay Board");
  await tabTo(field(page, "email"));
  await page.keyboard.type("Pat.O'Neil+rfp@Example.COM ");
  await tabTo(page.getByRole("checkbox", { name: "Managed IT Services" }));
  await page.keyboard.press("Space");
  await tabTo(field(page, "message"));
  await page.keyboard.type("No mouse was used.");
  await page.keyboard.press("Tab");
  await expect(captchaBox(page)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(submitButton(page)).toHaveAttribute("aria-disabled", "false");
  const release = await holdRequests(page, "**/api/contact");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(submitButton(page)).toHaveText("Sending...");
  await expect(submitButton(page)).toBeDisabled();
  release();

  await expect(toast(page)).toHaveText("Message sent successfullyWe'll get back to you as soon as possible.");
  await expect(page.getByRole("heading", { name: "Thank you for reaching out!" })).toBeFocused();
  await expect(page.getByText("We've received your message and will contact you soon.")).toBeInViewport();
  await expectAccessible(page);
  expect(await storedLeads(site, "submissions", "Kay Board")).toMatchObject([
    {
      reference: await shownReference(page),
      status: "new",
      email: "Pat.O'Neil+rfp@Example.COM",
      servicesInterested: ["Managed IT Services", "Access Control Systems"],
      source: { landingPage: "/contact", utm_source: "expo" },
    },
  ]);

  await tabTo(page.getByRole("button", { name: "Send Another Message" }));
  await page.keyboard.press("Enter");
  await expect(field(page, "name")).toBeFocused();
  await expectAnswers(page, { name: "", email: "", servicesInterested: [], message: "" });
  await expect(captchaBox(page)).not.toBeChecked();
  await fillContact(page, { name: "Kay Board" });
  await sendForm(page);
  expect(await storedLeads(site, "submissions", "Kay Board")).toHaveLength(2);
});

for (const width of [1440, 320]) {
  test(`at ${width} px an unfinished form sends nothing and says what is missing`, async ({ page }) => {
    const posts = [];
    page.on("request", (request) => request.url().endsWith("/api/contact") && posts.push(request.url()));
    await page.setViewportSize({ width, height: 700 });
    const release = await holdRequests(page, /\.island-/);
    await page.goto("/contact", { waitUntil: "domcontentloaded" });
    await submitButton(page).scrollIntoViewIfNeeded();
    const layoutShift = await watchLayoutShift(page);
    release();
    await wakeForm(page);
    expect(await layoutShift()).toBe(0);

    await fillFields(page, { name: "  ", email: "pat@", message: "Too short" });
    await expect(field(page, "email")).toHaveAttribute("aria-invalid", "false");
    await expect(submitButton(page)).toBeDisabled();
    await submitButton(page).click({ force: true });
    await expect(toast(page)).toHaveText("CAPTCHA RequiredPlease complete the CAPTCHA verification before submitting.");
    await toast(page).hover();
    for (const [name, message] of Object.entries({
      name: "Name must be at least 2 characters.",
      email: "Please enter a valid email address.",
      servicesInterested: "Please select at least one service.",
      message: /^Message must be at least 10 characters\./,
      captchaToken: "Please complete the CAPTCHA verification.",
    })) {
      await expect(field(page, name).first()).toHaveAccessibleDescription(message);
    }
    await expect(field(page, "name")).toBeFocused();
    const [header, label] = [
      await page.getByRole("banner").boundingBox(),
      await page.getByText("Name *").boundingBox(),
    ];
    expect(label.y).toBeGreaterThan(header.y + header.height);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

    await page.mouse.move(0, 0);
    await fillContact(page);
    await expect(page.locator("[aria-invalid=true]")).toHaveCount(0);
    expect(posts).toEqual([]);
  });
}

test("a long paste is refused whole, and control characters are all that a message loses", async ({ page, site }) => {
  await page.goto("/contact");
  await fillContact(page, { name: "Long Paste", message: "x".repeat(10_001) });
  await tickCaptcha(page);
  await submitButton(page).click();
  await expect(field(page, "message")).toHaveAccessibleDescription(/^Message must be at most 10,000 characters\./);
  expect(await field(page, "message").inputValue()).toHaveLength(10_001);
  await field(page, "message").fill("Before\u0000 and\u0007 after,\nin <b>two</b> lines");
  await submitButton(page).click();
  await shownReference(page);
  const [lead] = await storedLeads(site, "submissions", "Long Paste");
  expect(lead.message).toBe("Before and after,\nin <b>two</b> lines");
});

test("a link ticks a service by its slug or label, in any case", async ({ page }) => {
  await page.goto("/contact?service=Camera-Surveillance&service=compliance+%26+RISK+management&service=unknown");
  await expect(ticked(page)).toHaveText(["Camera Security Surveillance", "Compliance & Risk Management"]);
});

for (const [slug, button, title] of [
  ["network-cabling", "Request a Cabling Quote", "Network Cabling"],
  ["audio-visual", "Talk to an AV Engineer", "Audio Visual"],
]) {
  test(`"${button}" ticks Others, and staff are told the service`, async ({ page, startSite }) => {
    const site = await startSite();
    await page.goto(`${site.origin}/services/${slug}`);
    await page.getByRole("link", { name: button }).click();
    await expect(ticked(page)).toHaveText(["Others"]);
    await expect(page.getByLabel("Other service")).toBeVisible();
    await expect(page.getByLabel("Other service")).toHaveValue(title);
    await fillContact(page, { servicesInterested: [] });
    await sendForm(page);
    expect(await storedLeads(site, "submissions", title)).toMatchObject([
      { servicesInterested: ["Others"], otherService: title },
    ]);
  });
}

test("unticking Others drops the service's name, and a phone with no digits is questioned", async ({ page, site }) => {
  await page.goto("/contact?service=audio-visual");
  await expect(page.getByLabel("Message *")).toBeVisible();
  await expect(ticked(page)).toHaveText(["Others"]);
  await page.getByRole("checkbox", { name: "Others" }).uncheck();
  await expect(page.getByLabel("Other service")).toBeHidden();
  await fillContact(page, { name: "Changed Mind", phone: "x" });
  await tickCaptcha(page);
  await submitButton(page).click();
  await expect(field(page, "phone")).toHaveAccessibleDescription(/with digits, or leave this blank/);
  await field(page, "phone").fill(" ");
  await submitButton(page).click();
  await shownReference(page);
  const [lead] = await storedLeads(site, "submissions", "Changed Mind");
  expect(lead.otherService).toBe("");
});

test("a lead whose hidden field was filled in is kept and marked", async ({ page, site }) => {
  await page.goto("/contact");
  await fillContact(page, { name: "Auto Filled" });
  await expect(field(page, "followUpCode")).toBeHidden();
  await field(page, "followUpCode").evaluate((input: HTMLInputElement) => {
    input.value = "33701";
  });
  const reference = await sendForm(page);
  const admin = await site.logIn();
  const { body } = await admin("GET", `/api/admin/submissions?status=spam&q=${reference}`);
  expect(body).toMatchObject([{ name: "Auto Filled", message: contactAnswers.message }]);
});

test("the street map is asked for only on a click", async ({ page, site }) => {
  const outside = [];
  await page.route(
    (url) => url.origin !== site.origin,
    (route) => {
      outside.push(route.request().url());
      return route.fulfill({ contentType: "text/html", body: "A stand-in map" });
    },
  );
  await page.goto("/contact");
  await wakeForm(page);
  const drawing = page.getByRole("img", { name: /Florida's counties/ });
  await drawing.scrollIntoViewIfNeeded();
  await drawing.evaluate((image: HTMLImageElement) => image.decode());
  expect(outside).toEqual([]);

  await page.getByRole("link", { name: /Show street map/ }).click();
  await expect(page.frameLocator("#map iframe").getByText("A stand-in map")).toBeVisible();
  await expect(drawing).toHaveCount(0);
  const { latitude, longitude } = company.position;
  const query = new URL(outside[0]).searchParams;
  const [west, south, east, north] = query.get("bbox").split(",").map(Number);
  expect(query.get("marker")).toBe(`${latitude},${longitude}`);
  expect([west < longitude, longitude < east, south < latitude, latitude < north]).not.toContain(false);
});

test("a toast goes after five seconds unless F8 has gone to it, and at Escape or a swipe", async ({ page }) => {
  await page.clock.install();
  await page.goto("/contact");
  await wakeForm(page);
  const raise = async () => {
    await field(page, "name").press("Enter");
    await expect(toast(page)).toBeVisible();
  };
  await page.clock.pauseAt(Date.now() + 600_000);
  await raise();
  await page.clock.runFor(5000);
  await expect(toast(page)).toHaveCount(0);

  await raise();
  await page.keyboard.press("F8");
  await page.clock.runFor(20_000);
  await page.keyboard.press("Tab");
  await expect(toast(page).getByRole("button", { name: "Close" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(toast(page)).toHaveCount(0);

  await raise();
  const { x, y } = await toast(page).boundingBox();
  for (const [distance, left] of [
    [40, 1],
    [60, 0],
  ]) {
    await page.mouse.move(x + 20, y + 20);
    await page.mouse.down();
    await page.mouse.move(x + 20 + distance, y + 20, { steps: 4 });
    await page.mouse.up();
    await expect(toast(page)).toHaveCount(left);
  }
});
