import { button, logIn } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("a Spanish page gets rich prose, a link to an uploaded file, and a video that waits for a click", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const admin = await site.logIn();
  const document = "/api/admin/content/page.about";
  const { version, data } = (await admin("GET", document)).body;
  const sections = [
    { id: "words", type: "text", eyebrow: "Nosotros", title: "Quiénes somos", body: "Somos {company.name}." },
    {
      id: "film",
      type: "video",
      eyebrow: "Video",
      title: "Un recorrido",
      address: "youtu.be/abcDEF_12-4",
      cover: "campus",
    },
  ];
  await admin("PUT", document, { version, data: { ...data, sections, language: "es", twin: "/services" } });
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&doc=page.about`);

  const preview = page.frameLocator('iframe[title="Preview"]');
  await preview.locator("#words .prose p").click();
  const text = page.locator('[id="field-sections.0.body"][role=textbox]');
  await expect(text).toBeFocused();
  await page.keyboard.type(" Vea ");
  await page.keyboard.press("Control+b");
  await page.keyboard.type("hoy");
  await page.keyboard.press("Control+b");
  await page.keyboard.press("Enter");
  await button(page, "Bulleted list").last().click();
  await button(page, "Link").last().click();
  async function upload() {
    await page.getByLabel("Page or file of this site").selectOption("Upload a file...");
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles({ name: "Precios.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1") });
    await button(page, "Upload").click();
  }
  // Cancel stops a file that is on its way, which would otherwise become public.
  await page.route("**/api/admin/files", (route) => route.request().method() === "POST" || route.continue());
  await Promise.all([page.waitForRequest((request) => request.method() === "POST"), upload()]);
  const stopped = page.waitForEvent("requestfailed", (request) => request.method() === "POST");
  await button(page, "Cancel").click();
  await stopped;
  await page.unrouteAll();
  await upload();
  await expect(page.getByRole("dialog").getByLabel("Address")).toHaveValue("/files/precios.pdf");
  await button(page, "Set Link").click();
  await expectSoundView(page, "prose", preview.getByRole("link", { name: "precios.pdf" }));
  await button(page, "Publish").click();
  await expect(toast(page)).toContainText("Visitors see it now.");
  await page.goto(`${site.origin}/admin?section=website&view=files`);
  await expectSoundView(page, "files", page.getByText("Used in:"));

  const outside = [];
  await page.route(
    (url) => url.origin !== site.origin,
    (route) => {
      outside.push(new URL(route.request().url()).origin);
      return route.fulfill({ contentType: "text/html", body: "A stand-in player" });
    },
  );
  await page.goto(`${site.origin}/about`);
  await expect(page.locator("#words .prose strong")).toHaveText("hoy");
  await expect(page.locator("#words .prose p")).toHaveText(/^Somos \w.*\. Vea hoy$/);
  await expect(page.locator("#words .prose li a")).toHaveAttribute("href", "/files/precios.pdf");
  const play = page.getByRole("link", { name: "Reproducir desde YouTube" });
  await play.scrollIntoViewIfNeeded();
  await expectSoundView(page, "spanish-video", play);
  expect(outside).toEqual([]);
  await play.click();
  await expect(page.frameLocator("#film iframe").getByText("A stand-in player")).toBeVisible();
  expect(outside).toEqual(["https://www.youtube-nocookie.com"]);
});
