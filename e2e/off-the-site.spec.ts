import { button, logIn } from "./support/desk";
import { expect, test } from "./support/test";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce" });

test("a service is taken off the site, put back and duplicated", async ({ page, startSite }) => {
  const site = await startSite();
  const admin = await site.logIn();
  const path = "/services/network-cabling";
  const data = { title: "New Offices", date: "2025-01-02", body: `Start early. Book [the cabling](${path}) first.` };
  await admin("PUT", "/api/admin/content/article.offices", { data });
  await admin("POST", "/api/admin/content/article.offices/publish");
  await logIn(page, site);
  await page.goto(`${site.origin}/admin?section=website&doc=service.network-cabling`);

  await button(page, "Take Off the Site").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByText("Book the cabling first.")).toBeVisible();
  await dialog.getByLabel("Where its addresses should lead").selectOption("/services");
  await dialog.getByLabel("Unlink them all").check();
  const confirm = dialog.getByRole("button", { name: "Take Off the Site" });
  await expectSoundView(page, "take-off", confirm);
  await confirm.click();
  await expect(button(page, "Put Back")).toBeVisible();
  expect((await site.call("GET", path)).headers.get("location")).toBe("/services");
  expect((await site.call("GET", "/blog/offices")).text).toContain("Book the cabling first.");

  await page.goto(`${site.origin}/admin?section=website&doc=page.home`);
  await page.getByRole("button", { name: /^Cards of services/ }).click();
  await page.getByRole("button", { name: /^Services chosen here/ }).click();
  await expect(page.locator("option:checked", { hasText: "Network Cabling (off the site)" })).toHaveCount(1);

  await page.goto(`${site.origin}/admin?section=website&doc=service.network-cabling`);
  await button(page, "Put Back").click();
  await expect.poll(async () => (await site.call("GET", path)).status).toBe(200);
  await button(page, "Duplicate").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("(copy)");
});
