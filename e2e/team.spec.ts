import type { Page } from "@playwright/test";
import { authenticator, staffPassword } from "../test/support/staff";
import { button, logIn, rows } from "./support/desk";
import { expect, test } from "./support/test";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

async function invite(page: Page, name: string, email: string) {
  await button(page, "Invite").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Email").fill(email);
  await button(page, "Send Invitation").click();
  return page.getByRole("textbox", { name: "Invitation link" }).inputValue();
}

async function accept(page: Page, link: string, email: string) {
  await page.goto(link);
  await page.getByLabel("New password").fill(staffPassword);
  await button(page, "Save Password").click();
  await expect(page.getByRole("heading", { name: "Admin Panel" })).toBeVisible();
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(staffPassword);
  await button(page, "Log In").click();
  await expect(page.getByRole("heading", { name: "Lead Desk" })).toBeVisible();
}

test("an owner makes an account, adds a factor, invites, ends the shared password and disables someone", async ({
  page,
  context,
  browser,
  startSite,
}) => {
  const site = await startSite();
  await site.sendContact();
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&view=launch`);
  await page.getByRole("link", { name: "Open Team" }).click();
  await accept(page, await invite(page, "Olive Owner", "olive@example.com"), "olive@example.com");

  await page.getByRole("link", { name: "Olive Owner" }).click();
  await expectSoundView(page, "account", page.getByText("This one"));
  await button(page, "Set Up").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Current password").fill(staffPassword);
  await button(page, "Continue").click();
  await expectSoundView(page, "enrolment", dialog.getByRole("img", { name: "QR code" }));
  const codes = authenticator(await dialog.getByRole("link").innerText());
  await dialog.getByLabel("Code", { exact: true }).fill(codes.now());
  await button(page, "Turn On").click();
  await expectSoundView(page, "recovery-codes", dialog.getByRole("textbox", { name: "Recovery codes" }));
  await button(page, "Done").click();

  await page.getByRole("link", { name: "Team", exact: true }).click();
  site.smtp.faults.refuseRecipient = (to) => (to.endsWith(".cmo") ? "550 No such mailbox" : undefined);
  await invite(page, "Sam Seller", "sam@example.cmo");
  await button(page, "Done").click();
  await expectSoundView(page, "failed-invitation", page.getByText("The link could not be mailed"));
  await button(page, "Correct Sam Seller").click();
  await dialog.getByLabel("Email").fill("sam@example.com");
  await button(page, "Send Invitation").click();
  await button(page, "Done").click();
  await expect.poll(() => site.smtp.to("sam@example.com")).toHaveLength(1);
  const sam = await (await browser.newContext()).newPage();
  const [link] = site.smtp.to("sam@example.com")[0].text.match(/http\S+/);
  await sam.goto(link);
  await expectSoundView(sam, "invitation", sam.getByLabel("New password"));
  await accept(sam, link, "sam@example.com");
  await expect(rows(sam)).toContainText("Pat Núñez");
  await expect(sam.getByRole("link", { name: "Team", exact: true })).toHaveCount(0);

  await button(page, "Change Role Sam Seller").click();
  await dialog.getByLabel("Role", { exact: true }).selectOption("Owner");
  await button(page, "Change Role").click();
  await expect(sam.getByRole("link", { name: "Team", exact: true })).toBeVisible();

  // A double click whose second half comes once the button has turned into its opposite.
  await button(page, "Turn Off").click();
  await expect(button(page, "Turn On")).not.toHaveAttribute("aria-disabled");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Disable Sam Seller").click();
  await expectSoundView(page, "team", page.getByText("Disabled Sam Seller"));
  await expect(page.getByText("The shared password is off")).toBeVisible();
  await expect(sam.getByText("Your session has ended.")).toBeVisible();
  await expect(sam.getByText("Pat Núñez")).toHaveCount(0);
  await sam.context().close();

  const secondTab = await context.newPage();
  await secondTab.goto(`${site.origin}/admin`);
  await expect(rows(secondTab)).toContainText("Pat Núñez");
  await button(page, "Logout").click();
  await expect(secondTab.getByText("Pat Núñez")).toHaveCount(0);

  await page.getByLabel("Email").fill("olive@example.com");
  await page.getByLabel("Password", { exact: true }).fill(staffPassword);
  await button(page, "Log In").click();
  await expectSoundView(page, "gate-with-code", page.getByLabel("Code"));
  await page.getByLabel("Code").fill(codes.next());
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Team", exact: true })).toBeVisible();
});
