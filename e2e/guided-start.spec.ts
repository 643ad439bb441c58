import { button, logIn } from "./support/desk";
import { fillContact, sendForm } from "./support/forms";
import { expect, test } from "./support/test";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("a new owner is guided from the sample site to the launch list, and replaces a word", async ({
  page,
  startSite,
}) => {
  test.slow();
  const site = await startSite();
  const preview = page.frameLocator('iframe[title="Preview"]');
  const link = (name) => page.getByRole("link", { name });
  const heading = (name) => page.getByRole("heading", { name });
  const fill = async (values) => {
    for (const [name, value] of Object.entries(values))
      await page.getByRole("textbox", { name: new RegExp(`^${name}`) }).fill(value);
  };
  await logIn(page, site);
  await expectSoundView(page, "start-offer", link("Open the Guide"));
  await link("Open the Guide").click();
  await expectSoundView(page, "start-welcome", preview.locator("h1"));
  await button(page, "Begin").click();
  await expect(page.getByText("Visitors see Coming Soon")).toBeAttached();

  await fill({ "Your name": "Pat Example", "Your email": "pat@harbor.test", "New password": "short" });
  await button(page, "Make My Account").click();
  await expect(page.getByRole("alert").filter({ hasText: "characters" })).toBeVisible();
  await fill({ "New password": "several unrelated words" });
  await button(page, "Make My Account").click();
  await expect(link("Account: Pat Example")).toBeVisible();

  await fill({ Name: "Harbor IT", Phone: "(813) 555-0177", Email: "office@harbor.test", City: "Tampa" });
  await expect(preview.getByText("Harbor IT").first()).toBeVisible();
  await expectSoundView(page, "start-details", heading("Your firm’s details"));
  await button(page, "Save and Continue").click();
  await expect(heading("Your logo and colors")).toBeVisible();
  await expectSoundView(page, "start-look", preview.locator("h1"));
  await button(page, "Skip this step").click();
  await expect(heading("What do you sell?")).toBeVisible();

  await page.goto(`${site.origin}/admin`);
  await link("Resume the Guide").click();
  await button(page, "Untick All").click();
  await page.getByRole("checkbox", { name: /^Managed IT/ }).check();
  await page.getByRole("checkbox", { name: /^Camera/ }).check();
  await button(page, "Show Only 2 Services").click();
  await expect(heading("Clear out the samples")).toBeVisible({ timeout: 30_000 });
  await link("Done: Services").click();
  await expect(heading("What do you sell?")).toBeVisible();
  await expect(preview.getByRole("heading", { name: /Workflow Automation/ })).toHaveCount(0);
  await expectSoundView(page, "start-services", preview.locator("h1"));
  await button(page, "Continue").click();

  await expectSoundView(page, "start-samples", button(page, "Take Off 9 Samples"));
  await button(page, "Take Off 9 Samples").click();
  await expect(link("Import from WordPress")).toBeVisible({ timeout: 30_000 });
  await button(page, "Skip this step").click();
  await expectSoundView(page, "start-mail", heading("Who hears of a lead?"));
  await button(page, "Save and Continue").click();

  const [form] = await Promise.all([page.context().waitForEvent("page"), link("Open the Contact Form").click()]);
  await fillContact(form, { email: "buyer@harbor.test", servicesInterested: ["Managed IT Services"] });
  await sendForm(form);
  await form.close();
  await expectSoundView(page, "start-test", page.getByText("from buyer@harbor.test"));
  const read = (path) => page.evaluate(async (path) => (await fetch(`/api/admin/${path}`)).json(), path);
  expect((await read("recipients")).told.leads).toEqual(["sales@example.com", "pat@harbor.test"]);
  expect((await read("content/company")).data.legalEmail).toBe("office@harbor.test");
  await button(page, "Go to the Launch List").click();
  await expect(page).toHaveURL(/view=launch/);
  await expect(link("Resume the Guide")).toBeHidden();

  await page.getByLabel("Find a phrase anywhere on the site").fill("camera");
  await page.getByLabel("Replace with").fill("sensor");
  await button(page, "Preview Changes").click();
  await page.getByRole("checkbox").first().uncheck();
  const replace = page.getByRole("button", { name: /^Replace in/ });
  await expectSoundView(page, "replace", replace);
  await replace.click();
  const publish = page.getByRole("button", { name: /^Publish \d+ Drafts/ });
  await expectSoundView(page, "replace-publish", publish);
  await publish.click();
  await expect(publish).toBeHidden();
  await page.goto(`${site.origin}/services`);
  await expect(page.locator("main")).toContainText("Sensor");
});
