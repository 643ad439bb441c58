import sharp from "sharp";
import { clientFor } from "../test/support/client";
import { button, logIn } from "./support/desk";
import { expect, test } from "./support/test";
import { toast } from "./support/toast";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

const wordItem = (level, marker, text) =>
  `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:Symbol'><span style='mso-list:Ignore'>${marker}<span>&nbsp;</span></span></span><![endif]>${text}<o:p></o:p></p>`;
const fromWord = `<html><head><style>p { color: red }</style></head><body><h1 style='color:#2F5496'>Duties</h1>
${wordItem(1, "·", "<b>Cabling</b>")}${wordItem(2, "o", "Fiber")}${wordItem(1, "·", "Cameras")}<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<table><tr><td><p>Shift</p></td><td><p>Hours</p></td></tr><tr><td rowspan=2><p>Day</p></td><td><p>8 to 5</p></td></tr><tr><td><p>10<sup>2</sup></p></td></tr></table>
${wordItem(1, "3.", "Third")}${wordItem(1, "4.", "Fourth")}</body></html>`;
const fromDocs = `<b style="font-weight:normal;" id="docs-internal-guid-1"><h2><span style="font-weight:700">Pay</span></h2><p><span style="color:#f00;font-family:Arial">Plain, </span><span style="font-weight:700">bold</span><span> and </span><a href="https://www.google.com/url?q=https://example.com/&amp;sa=D"><span style="font-style:italic">linked</span></a></p></b>`;

test("text that rich text refuses is explained, until it is rewritten", async ({ page, startSite, consoleErrors }) => {
  const site = await startSite();
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&view=articles`);
  await button(page, "New Article").click();
  await page.getByLabel("Title").fill("Quoted");
  await button(page, "Start Writing").click();
  await button(page, "Edit as Markdown").click();
  const text = page.locator("textarea#field-body");
  const notice = page.getByRole("region", { name: "Fields" }).getByRole("status");
  await text.fill(`${">".repeat(2000)} word`);
  await expect(text).toHaveAccessibleDescription(/more than 20 levels of quotation/);
  await expect(page.getByText("This draft cannot be shown yet.")).toBeVisible();
  await button(page, "Edit as Rich Text").click();
  await expect(notice).toContainText("See what is marked below it.");
  await text.fill("> word");
  await expect(notice).toBeEmpty();
  // The preview's refusal is no page, so the browser will not frame it.
  for (const error of consoleErrors.splice(0)) expect(error).toContain("frame-ancestors 'none'");
});

test("a table that no article could hold is refused as it is pasted", async ({ page, startSite }) => {
  const site = await startSite();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&view=articles`);
  await button(page, "New Article").click();
  await page.getByLabel("Title").fill("Wide");
  await button(page, "Start Writing").click();
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  async function paste(make: () => Promise<void>) {
    await text.click();
    await page.evaluate(make);
    await page.keyboard.press("ControlOrMeta+v");
  }
  await paste(() =>
    navigator.clipboard.writeText(
      `${"|a".repeat(1000)}|\n${"|-".repeat(1000)}|\n${`${"|b".repeat(1000)}|\n`.repeat(3000)}`,
    ),
  );
  await expect(page.getByRole("region", { name: "Notifications" })).toContainText("past 20,000 cells");
  await paste(() => navigator.clipboard.writeText("Words."));
  await expect(text).toHaveText("Words.");
  await button(page, "Edit as Markdown").click();
  await paste(() => navigator.clipboard.writeText("word ".repeat(50_000)));
  await expect(page.getByRole("region", { name: "Notifications" })).toContainText("can have 200,000 characters");
  await expect(text).toHaveValue("Words.");
});

test("an article is written, pasted into, given a footnote and a picture, and published", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const admin = await clientFor(site.origin).logIn();
  const saved = async () => (await admin("GET", "/api/admin/content/article.we-are-hiring")).body;
  const body = async () => (await saved()).data.body;
  const text = page.getByRole("textbox", { name: "Text", exact: true });
  const tool = (name) => page.getByRole("group", { name: "Formatting" }).getByRole("button", { name, exact: true });
  const paste = (html) =>
    text.evaluate((element, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/html", html);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, html);

  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&view=articles`);
  await expectSoundView(page, "articles", button(page, "Import"));
  await button(page, "New Article").click();
  await page.getByLabel("Title").fill("We are hiring");
  await button(page, "Start Writing").click();

  await text.click();
  await page.keyboard.type("Join us.");
  await expect.poll(body).toBe("Join us.");
  await page.keyboard.press("ArrowLeft");
  await tool("Bold").click();
  await page.keyboard.type("x");
  await expect.poll(body).toBe("Join us**x**.");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(body).not.toContain("x");
  await text.fill("Join us.");
  await page.keyboard.press("Enter");
  await paste(fromDocs);
  await page.keyboard.press("Enter");
  await paste(fromWord);
  await expect
    .poll(body)
    .toMatch(
      /^Join us\.\n+## Pay\n+Plain, \*\*bold\*\* and \*?\[\*?linked\*?\]\(https:\/\/example.com\/\)\*?\n+## Duties\n+- \*\*Cabling\*\*\n {2}- Fiber\n- Cameras\n+\| Shift/,
    );
  expect(await body()).toMatch(/^\| +\| 10² +\|$/m);
  expect(await body()).toContain("3. Third\n4. Fourth");

  await text.getByText("Join us.").click();
  await page.keyboard.press("End");
  await tool("Picture").click();
  const photo = sharp({ create: { width: 900, height: 300, channels: 3, background: "teal" } }).jpeg();
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "van.jpg", mimeType: "image/jpeg", buffer: await photo.toBuffer() });
  await page.getByRole("dialog").getByRole("textbox").fill("Our van");
  await button(page, "Upload").click();
  await expect(text.getByAltText("Our van")).toBeVisible();
  await text.getByText("Cameras").click();
  await page.keyboard.press("End");
  await tool("Footnote").click();
  await page.keyboard.type("Indoors only.");
  await expect.poll(body).toMatch(/Cameras\[\^1\].*\n\[\^1\]: Indoors only\.$/s);
  await expectSoundView(page, "article-editor", page.getByText("Draft saved"));

  const { version, data } = await saved();
  await page.reload();
  await text.getByText("Join us.").click();
  await button(page, "Edit as Markdown").click();
  await expect(page.locator("textarea#field-body")).toHaveValue(data.body);
  await button(page, "Edit as Rich Text").click();
  await expect(text.getByRole("table")).toBeVisible();
  await button(page, "Publish").click();
  await expect(toast(page)).toContainText("Visitors see it now.");
  expect(await saved()).toMatchObject({ version: version + 1, data });

  await page.goto(`${site.origin}/blog/we-are-hiring`);
  await expect(page.getByAltText("Our van")).toHaveAttribute("srcset", /800w.*900w/);
  await expect(page.getByAltText("Our van")).toHaveAttribute("height", "300");
  await page.getByRole("link", { name: "Footnote 1", exact: true }).click();
  await expect(page.locator(":target")).toContainText("Indoors only.");
  await expectSoundView(page, "article-written", page.getByRole("heading", { name: "Duties" }));
});
