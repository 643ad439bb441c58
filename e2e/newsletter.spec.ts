import { field } from "./support/forms";
import { expect, test } from "./support/test";

test("a failed verification leaves the form usable, and the request goes once it is passed", async ({ page }) => {
  await page.route("**/api/captcha/challenge", (route) => route.abort());
  await page.goto("/blog");
  const block = page.locator("#newsletter");
  await field(page, "email").fill("unverified@example.org");
  await expect(block).toContainText("The verification did not work");
  await field(page, "email").press("Enter");
  await expect(block).toContainText("Waiting for the verification");
  await expect(block.locator("[type=submit]")).toHaveText("Subscribe");

  await page.unroute("**/api/captcha/challenge");
  await block.getByRole("button", { name: "Try it again" }).click();
  await expect(block).toContainText("Check your inbox");
});

test("a mistyped address can be corrected", async ({ page, site }) => {
  await page.goto("/blog");
  const block = page.locator("#newsletter");
  await field(page, "email").fill("typist@exmaple.org");
  await expect(block.getByRole("checkbox")).toBeChecked();
  await field(page, "email").press("Enter");
  await expect(block).toContainText("If you already subscribe");

  await block.getByRole("button", { name: "Change the address" }).click();
  await expect(field(page, "email")).toBeFocused();
  await expect(field(page, "email")).toHaveValue("typist@exmaple.org");
  await field(page, "email").fill("typist@example.org");
  await field(page, "email").press("Enter");
  await expect(block.getByRole("status")).toContainText("typist@example.org");
  await expect.poll(() => site.smtp.to("typist@example.org")).toHaveLength(1);
});
