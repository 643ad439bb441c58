import type { Page } from "@playwright/test";
import { trapField } from "~/domain/forms/form";
import { seedLeads } from "../test/support/seed";
import { addMember, staffPassword } from "../test/support/staff";
import { button, enterPassword, logIn, openedLead, openTab, rows } from "./support/desk";
import { expect, test } from "./support/test";
import { expectSoundView } from "./support/view";

test.use({ reducedMotion: "reduce", viewport: { width: 1440, height: 900 } });

async function search(page: Page, words: string) {
  await page.keyboard.press("Control+k");
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
  await page.keyboard.type(words);
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(/^(Showing|Nothing)/);
}

test("the public frame stands around the login only, and the first lead is high on the screen", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  await seedLeads(site.env, 60);
  await site.sendContact({ name: "Ida Suspect", [trapField]: "filled" });
  const publicFrame = page.getByRole("banner").or(page.getByRole("contentinfo"));
  await page.goto(`${site.origin}/admin`);
  await expect(publicFrame).toHaveCount(2);
  await enterPassword(page);
  await expect(publicFrame).toHaveCount(0);
  for (const tab of ["Contact Forms", "All Leads"]) {
    await openTab(page, tab);
    const name = await rows(page).first().getByRole("heading").boundingBox();
    expect(name.y, tab).toBeLessThan(300);
    const listed = (await page.getByRole("tab", { name: tab }).innerText()).match(/\d+/)[0];
    await expect(page.getByText(new RegExp(`^Showing \\d+ of ${listed} `))).toBeVisible();
    await expect(page.getByText("Ida Suspect")).toHaveCount(0);
  }
  await expectSoundView(page, "desk", rows(page).first());
  await page.getByRole("searchbox").fill("suspect");
  await expect(rows(page)).toHaveText([/Ida Suspect/]);

  await page.goto(`${site.origin}/admin?section=website&doc=page.home`);
  await expect(page.getByRole("region", { name: "Fields" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(900);
  await button(page, "Logout").click();
  await expect(publicFrame).toHaveCount(2);
});

test("one search finds a lead, a page and a setting by keyboard", async ({ page, site }) => {
  const { keyboard } = page;
  await site.sendContact({ name: "Zoë Findable" });
  await logIn(page, site);
  await search(page, "zoe findable");
  await keyboard.press("Enter");
  await expect(openedLead(page).getByRole("heading", { name: "Zoë Findable" })).toBeFocused();
  await expectSoundView(page, "found-lead", openedLead(page));

  await search(page, "notifications");
  await keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Who Is Told" })).toBeFocused();
  await expectSoundView(page, "found-setting", page.getByRole("region", { name: "Who Is Told" }));

  await search(page, "/about");
  await keyboard.press("Enter");
  await expect(page).toHaveURL(/doc=page\.about/);
  await expectSoundView(page, "found-page", page.getByRole("region", { name: "Fields" }));

  await search(page, "phone");
  await expectSoundView(page, "search", page.getByRole("option", { name: /^Phone/ }).first());
  await keyboard.press("ArrowUp");
  await keyboard.press("Enter");
  await expect(page.getByRole("searchbox")).toHaveValue("phone");
});

test("the search offers only what the role may see", async ({ page, startSite }) => {
  const site = await startSite();
  await site.sendContact({ name: "About Redirects People" });
  const owner = await site.logIn();
  await page.goto(`${site.origin}/admin`);
  for (const [role, offered] of [
    ["sales", [/^About Redirects People/, /^Every lead/]],
    ["editor", [/^Redirects/, /site’s words/]],
  ] as const) {
    await addMember(site, owner, role);
    await page.reload();
    await page.getByLabel("Email").fill(`sample.${role}@example.com`);
    await page.getByLabel("Password", { exact: true }).fill(staffPassword);
    await button(page, "Log In").click();
    await expect(button(page, "Search")).toBeVisible();
    await search(page, "redirects");
    await expect(page.getByRole("option")).toHaveText([...offered]);
    await page.keyboard.press("Escape");
    await search(page, "api tokens");
    await expect(page.getByRole("option")).toHaveText([offered[1]]);
    await page.keyboard.press("Escape");
    await button(page, "Logout").click();
    await expect(button(page, "Log In")).toBeVisible();
  }
});
