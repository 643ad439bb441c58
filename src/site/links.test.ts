import { expect, test } from "vitest";
import { htmlAt } from "../../test/support/pages";
import { filledPage } from "../../test/support/sections";
import { documentSources, siteWith } from "../../test/support/sites";
import { buildSite } from "./site";

const former = Object.fromEntries(siteWith().pages.map(({ id, path }) => [path, { document: id }]));

function changed(sources, more = {}) {
  const all = Object.entries({ ...documentSources, ...sources }).filter(([, data]) => data);
  return buildSite(Object.fromEntries(all), { former: { ...former, ...more } });
}

const moved = (id, address) => ({ [id]: { ...documentSources[id], address } });
const without = (id, section) => ({
  [id]: { ...documentSources[id], sections: documentSources[id].sections.filter(({ id }) => id !== section) },
});

test.for([
  [moved("page.contact", "write"), "/contact?service=it", "/write?service=it"],
  [moved("page.contact", "write"), "/Contact/", "/write"],
  [moved("service.managed-it", "it"), "/services#managed-it", "/services#it"],
  [{ "page.about": undefined }, "/about#values", undefined],
  [{ "page.capability": undefined }, "/downloads/capability-statement.docx", undefined],
  [{ "page.blog": undefined }, "/blog/a-post", undefined],
  [{ "service.workflow-automation": undefined }, "/services#workflow-automation", undefined],
  [{ "service.access-control": undefined }, "/services#camera-security", "/services#camera-security"],
  [without("page.industries", "education"), "/industries#education", undefined],
  [{}, "https://example.org/about", "https://example.org/about"],
  [{}, "/never-a-page", "/never-a-page"],
])("a link follows its page: %#", ([sources, href, today]) => {
  expect(changed(sources).links.follow(href)).toBe(today);
});

test("lists leave out what is off the site, and an offer goes with its only button", () => {
  const site = changed({ "service.access-control": undefined, "page.quote": undefined });
  for (const { path } of site.pages)
    expect(htmlAt(site, path), path).not.toMatch(/href="\/(services\/access-control|penetration-testing-quote)/);
  const contact = htmlAt(site, "/contact");
  expect(contact).not.toMatch(/Access Control|Pricing a penetration test/);
  expect(contact).toContain("Camera Security");
});

test("a sentence's link to a page that is off leads where its address does, unless it was unlinked", () => {
  const page = {
    ...filledPage("plain", "Notes"),
    sections: [{ id: "a", type: "text", title: "A", body: "See [us](/about)." }],
  };
  const sources = { "custom.a": page, "page.about": undefined };
  const redirected = { "/about": { document: "page.about", redirectTo: "/contact" } };
  expect(htmlAt(changed(sources, redirected), "/notes")).toContain('See <a href="/contact">us</a>.');
  const unlinked = { "/about": { ...redirected["/about"], unlink: true } };
  expect(htmlAt(changed(sources, unlinked), "/notes")).toContain("See us.");
  expect(htmlAt(changed({ ...sources, ...moved("page.about", "firm") }, unlinked), "/notes")).toContain(
    '"/firm">us</a>',
  );
});
