import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import Papa from "papaparse";
import { adminPassword } from "../../test/support/client";
import type { Site } from "./test";

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
/** The rows of the list on the current tab. */
export const rows = (page: Page) => page.getByRole("region", { name: /^List of/ }).getByRole("listitem");
export const openedLead = (page: Page) => page.getByRole("region", { name: "Open lead" });

/** Logs in at the gate that the page is showing. */
export async function enterPassword(page: Page) {
  await page.getByLabel("Password").fill(adminPassword);
  await button(page, "Log In").click();
  await expect(page.getByRole("tablist", { name: "Lead desk" })).toBeVisible();
}

export async function logIn(page: Page, site: Pick<Site, "origin">, path = "/admin") {
  await page.goto(site.origin + path);
  await enterPassword(page);
}

export async function openTab(page: Page, name: string) {
  await page.getByRole("tab", { name }).click();
}

/** Opens the lead of this sender from the current list, and answers with its detail view. */
export async function openLead(page: Page, name: string) {
  await rows(page).getByRole("link", { name, exact: true }).click();
  await expect(openedLead(page).getByRole("heading", { name, exact: true })).toBeVisible();
  return openedLead(page);
}

/** Exports the current list. `records` starts with the header. */
export async function exportCsv(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  const text = await readFile(await download.path(), "utf8");
  const records = Papa.parse<string[]>(text, { delimiter: ",", skipEmptyLines: true }).data;
  return { name: download.suggestedFilename(), text, records };
}

/** Subscribes an address and confirms it from its mail. */
export async function addSubscriber(site: Site, email: string) {
  await site.subscribe({ email });
  await expect.poll(() => site.smtp.to(email).some(({ text }) => text?.includes("/newsletter/confirm"))).toBe(true);
  const link = site.smtp.to(email).flatMap(({ text }) => text?.match(/http\S+\/newsletter\/confirm\S+/) ?? [])[0];
  expect((await fetch(link, { method: "POST" })).ok).toBe(true);
}

export async function tabTo(page: Page, target: Locator, key = "Tab") {
  for (let presses = 0; presses < 90; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused();
}
