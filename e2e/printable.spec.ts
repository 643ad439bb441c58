import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { detailsOf } from "~/site/company";
import { paths } from "~/site/paths";
import { company } from "../content/company";
import { findOnPath } from "../scripts/find-chromium";
import { expect, shippedTest, test } from "./support/test";

const address = "procurement.and.contracts.office.north.campus@facilities.county.example.org";
const lines = Array.from({ length: 75 }, (_, index) => `Line ${index + 1} of the requirements ends here.`);

test.skip(!findOnPath(["pdftotext"]), "poppler-utils is not installed");

/** Prints a page of either driver, and checks that each sheet ends in a line of its own with the firm's details. */
async function printSheets(page, file = test.info().outputPath("page.pdf")) {
  const margin = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
  writeFileSync(file, await page.pdf({ width: "8.5in", height: "11in", margin, preferCSSPageSize: true }));
  const sheets = execFileSync("pdftotext", ["-layout", file, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
  const squeezed = (text: string) => text.replace(/\s/g, "");
  const details = squeezed(`${company.name}·${company.phone}·${detailsOf(company).postalAddress}`);
  for (const sheet of sheets) expect(squeezed(sheet.trim().split("\n").at(-1))).toBe(details);
  return sheets;
}

async function expectAllPrinted(page, origin: string) {
  await page.goto(origin + paths.printableQuoteForm);
  await page.type("#contactEmail", address);
  await page.$eval(
    "#specialRequirements",
    (box, text) => {
      box.value = text;
      // What dragging its corner does.
      box.style.height = "120px";
    },
    lines.join("\n"),
  );
  const file = test.info().outputPath("form.pdf");
  await printSheets(page, file);

  expect(execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8" }).replace(/\s/g, "")).toContain(address);
  // Laid out as on paper, text printed over other text would share its row.
  const rows = execFileSync("pdftotext", ["-layout", file, "-"], { encoding: "utf8" })
    .split("\n")
    .map((row) => row.trim().replace(/\s+/g, " "))
    .filter((row) => row && !row.includes(company.address.street));
  const first = rows.indexOf(lines[0]);
  expect(rows.slice(first, first + lines.length)).toEqual(lines);
  expect(rows[first + lines.length].replaceAll(" ", "")).toBe("WHERETOSENDIT");
}

shippedTest("pages print compactly, with the phone and address on every sheet", async ({ page }) => {
  const mostSheets = { "/government": 3, "/industries": 3, "/services/network-cabling": 3, "/privacy": 4 };
  for (const [path, most] of Object.entries(mostSheets)) {
    await page.goto(path);
    expect((await printSheets(page)).length, path).toBeLessThanOrEqual(most);
  }
});

test("the printable form keeps its answers over a reload", async ({ page }) => {
  await page.goto(paths.printableQuoteForm);
  await page.locator("#specialRequirements").fill("Two\nlines");
  for (const value of ["education", "government", "nist"]) await page.locator(`[value=${value}]`).check();
  await page.reload();
  await expect(page.locator("#specialRequirements + .answer")).toHaveText("Two lines");
  expect(
    await page.locator(":checked").evaluateAll((boxes: HTMLInputElement[]) => boxes.map(({ value }) => value)),
  ).toEqual(["government", "nist"]);
});

test("long answers print whole in Chromium", ({ page, site }) => expectAllPrinted(page, site.origin));

test("long answers print whole in Firefox, and every sheet has the phone and address", async ({ site }) => {
  const executablePath = findOnPath(["firefox-esr"]);
  test.skip(!executablePath, "Debian's firefox-esr is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await expectAllPrinted(page, site.origin);
    await page.goto(`${site.origin}/government`);
    await printSheets(page);
  } finally {
    await browser.close();
  }
});
