import type { Locator } from "@playwright/test";
import { trapField } from "~/domain/forms/form";
import { adminPassword } from "../test/support/client";
import { expectAccessible } from "./support/axe";
import { addSubscriber, button, enterPassword, openedLead, openLead, openTab, rows, tabTo } from "./support/desk";
import { expect, test } from "./support/test";

test.use({ reducedMotion: "reduce" });

test("a lead is worked by keyboard alone", async ({ page, site }) => {
  const { keyboard } = page;
  await site.sendQuote({ contactName: "Tab Walker" });
  await page.goto("/admin");
  await expect(page.getByLabel("Password")).toBeFocused();
  await keyboard.type(adminPassword);
  await keyboard.press("Enter");

  await tabTo(page, page.getByRole("tab", { name: "Contact Forms" }));
  await keyboard.press("ArrowRight");
  const link = page.getByRole("link", { name: "Tab Walker" });
  await tabTo(page, link);
  await keyboard.press("Enter");
  const lead = openedLead(page);
  await expect(lead.getByRole("heading", { name: "Tab Walker" })).toBeFocused();

  await tabTo(page, lead.getByRole("radio", { name: "New" }));
  await keyboard.press("ArrowRight");
  await expect(lead.getByRole("radio", { name: "Contacted" })).toBeFocused();
  await expect(lead.getByRole("radio", { name: "New" })).toBeChecked();
  await keyboard.press("Enter");
  await expect(rows(page).filter({ has: link })).toContainText("Contacted");

  await tabTo(page, lead.getByLabel("New note"));
  await keyboard.type("Left a voicemail");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(lead.getByRole("listitem").filter({ hasText: "Left a voicemail" })).toBeVisible();

  await tabTo(page, button(page, "Delete Lead"));
  await keyboard.press("Enter");
  await expect(button(page, "Cancel")).toBeFocused();
  await keyboard.press("Escape");
  await expect(button(page, "Delete Lead")).toBeFocused();
  await keyboard.press("Escape");
  await expect(lead).toHaveCount(0);
  await expect(link).toBeFocused();
});

for (const width of [1440, 390]) {
  test(`every view passes axe and fits at ${width} px`, async ({ page, startSite }) => {
    const site = await startSite();
    await addSubscriber(site, `${"reader".repeat(10)}@example.org`);
    site.smtp.faults.refuseData = 554;
    await site.sendContact({ organization: "W".repeat(200), message: "W".repeat(2000) });
    await site.sendContact({ name: "Ida Suspect", [trapField]: "filled" });
    await site.sendQuote();

    const check = async (view: string, ready: Locator) => {
      await expect(ready).toBeVisible();
      await test.step(view, () => expectAccessible(page));
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    };

    await page.setViewportSize({ width, height: 900 });
    await page.goto(`${site.origin}/admin`);
    await check("gate", page.getByLabel("Password"));
    await enterPassword(page);
    await check("contact list", rows(page).first());
    const lead = await openLead(page, "Pat Núñez");
    await expect(lead.getByRole("heading", { level: 2 })).toBeInViewport();
    await check("lead", lead);
    await openTab(page, "Pentest Quotes");
    await check("quote list", rows(page).getByText("Sam Lee"));
    await openTab(page, "Subscribers");
    await check("subscribers", rows(page).getByText("Confirmed"));
    await openTab(page, "System Diagnostics");
    await check("diagnostics", page.getByRole("heading", { name: "Outbox" }));
    await button(page, "Erase an Address").click();
    await check("confirmation", page.getByRole("dialog"));
  });
}
