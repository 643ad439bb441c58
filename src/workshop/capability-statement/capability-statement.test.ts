import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { siteWith } from "../../../test/support/site-with";
import { statementInput } from "../inputs";
import { capabilityStatement } from "./capability-statement";

async function readPart(name, details = {}) {
  return strFromU8(unzipSync(await capabilityStatement(statementInput(siteWith(details))))[name]);
}

async function wordsIn(name, details = {}) {
  const markup = await readPart(name, details);
  return markup
    .replace(/<[^>]+>/g, "")
    .replaceAll("&apos;", "'")
    .replaceAll("&quot;", '"')
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
}

test("the document holds everything that the page lists", async () => {
  const words = await wordsIn("word/document.xml");
  const { documents, pages } = siteWith({});
  const [{ shared }, page] = [documents, pages.find(({ id }) => id === "page.capability")];
  const lists = page.sections.filter(({ items }) => items);
  expect(lists.length).toBeGreaterThan(0);
  const items = [...shared.purpose, ...lists.flatMap((list) => list.items)];
  for (const { stat = "", title, description } of items) expect(words).toContain(`${stat}${title}${description}`);
  for (const { eyebrow, title } of lists) expect(words).toContain(eyebrow ?? title);
  expect(words).toContain(page.sections[0].intro.replace(/<[^>]+>/g, "").trim());
});

test("the logo and the scene are described, and there is one page break", async () => {
  const markup = await readPart("word/document.xml");
  expect(markup.match(/<wp:docPr [^>]*descr="[^"]+"/g)).toHaveLength(2);
  expect(markup.match(/<w:pageBreakBefore\/>/g)).toHaveLength(1);
});

test("only the procurement codes that are filled in appear", async () => {
  const blank = { uei: "", cageCode: " ", naicsCodes: [], contractVehicles: undefined, licenseNumber: "" };
  expect(await wordsIn("word/document.xml", blank)).not.toMatch(/UEI|CAGE|NAICS|Contract vehicles|Florida license/);

  const filled = {
    uei: "SAMPLE123456",
    cageCode: "0AAA0",
    naicsCodes: ["541512", "561621"],
    contractVehicles: ["State & local <term> contract"],
    licenseNumber: "EF0000",
  };
  expect(await wordsIn("word/document.xml", filled)).toContain(
    "UEISAMPLE123456CAGE code0AAA0NAICS codes541512, 561621Contract vehiclesState & local <term> contractFlorida licenseEF0000",
  );
});

test("the footer follows the company's name and phone", async () => {
  const details = { name: "Another Firm", phone: "(305) 555-0199" };
  expect(await wordsIn("word/footer1.xml", details)).toMatch(/^Another Firm\W+305\) 555-0199/);
});
