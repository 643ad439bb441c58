import fc from "fast-check";
import { expect, test } from "vitest";
import { groundsFor } from "~/sections/grounds";
import { kinds } from "~/sections/section";
import { pageFromTemplate, templateNames } from "~/site/page-templates";
import { schemas } from "~/site/schemas";
import { buildSite } from "~/site/site";
import { htmlAt, routeAt } from "../../test/support/pages";
import { everySection, filledPage, randomPages, resized } from "../../test/support/sections";
import { documentSources, siteWith } from "../../test/support/sites";
import { routesOf } from "./for-server";

const samplePicture = "sample";
const sections = everySection(Object.values(documentSources), samplePicture);
const pictures = { [samplePicture]: { alt: "A sample", width: 400, height: 200 } };
const built = (sources, options = {}) => buildSite({ ...documentSources, ...sources }, { pictures, ...options });
const mainOf = (site, path) => htmlAt(site, path).match(/<main.*<\/main>/s)[0];
const pathsOf = (site) =>
  routesOf(site)
    .map(({ path }) => path)
    .filter((path) => path !== "/admin");

test.for([1, 2, 3, 4, 5])("every section renders in any order, with short and long lists: seed %i", (seed) => {
  const site = built({
    ...Object.fromEntries(
      Object.entries(schemas).map(([id, schema]) => [id, resized(schema, documentSources[id], () => seed * 2 - 1)]),
    ),
    ...Object.fromEntries(randomPages(sections, seed, 30).map((page) => [`custom.${page.address}`, page])),
  });
  for (const path of pathsOf(site))
    expect(mainOf(site, path), path).not.toMatch(
      /undefined|NaN|Infinity|\[object|<[uod]l[^>]*><\/[uod]l>|(width|height)="-/,
    );
});

test("a large figure is drawn in every layout that offers one", () => {
  const figure = { value: "1,234", label: "Doors fitted" };
  const steps = kinds.steps.layouts.map((layout) => ({
    ...kinds.steps.start,
    id: layout,
    type: "steps",
    layout,
    figure,
  }));
  const page = { ...filledPage("plain", "Figures"), sections: steps };
  expect(mainOf(built({ "custom.a": page }), "/figures").match(/Doors fitted/g)).toHaveLength(steps.length);
});

test("every kind draws something, and nothing once it is hidden or its list is emptied", () => {
  const plain = { ...filledPage("service", "Kinds"), sections: [] };
  const drawn = (...all) =>
    mainOf(
      built({ "custom.a": { ...plain, sections: all }, "custom.b": filledPage("case-study", "B") }),
      "/services/kinds",
    );
  const bare = drawn();
  for (const type of Object.keys(kinds)) {
    const section = { ...sections.find((section) => section.type === type), id: "tried" };
    if (type === "vendor") section.screening = "Sample words";
    if (type === "jump-links") section.items = [{ label: "Up", href: "#main" }];
    expect(drawn(section), type).toContain(' id="tried"');
    expect(
      drawn({ ...section, hidden: true }, ...(section.items ? [{ ...section, id: "emptied", items: [] }] : [])),
      type,
    ).toBe(bare);
  }
});

test("a preview's marks change nothing but the words", () => {
  const sources = { "custom.a": filledPage("service", "Fencing") };
  const [plain, preview] = [built(sources), built(sources, { preview: true })];
  for (const path of pathsOf(plain))
    expect(mainOf(preview, path).replace(/[\u{e0020}-\u{e007f}]/gu, ""), path).toBe(mainOf(plain, path));
});

test.for(Object.keys(templateNames))("the %s template builds only once its blanks are filled", (template) => {
  expect(() => siteWith({ "custom.a": pageFromTemplate(template, "Storm Plan") })).toThrow("hero > lead is empty");
  const { pages } = siteWith({ "custom.a": filledPage(template, "Storm Plan") });
  expect(pages.find(({ id }) => id === "custom.a").path).toMatch(/\/storm-plan$/);
});

test("new pages join the rest of the site", () => {
  const site = siteWith({
    "custom.a": filledPage("service", "Fencing"),
    "custom.b": filledPage("case-study", "A Town Hall"),
    "custom.c": filledPage("plain", "Careers"),
    "custom.d": { ...filledPage("landing", "Offer"), placement: { type: "page", footer: "no", search: "no" } },
    "page.home": {
      ...documentSources["page.home"],
      sections: [{ id: "a", type: "service-cards", title: "Services", list: "chosen here", chosen: ["fencing"] }],
    },
  });
  const about = htmlAt(site, "/about");
  expect(about.match(/<header.*<\/header>/s)[0]).toContain('href="/services/fencing"');
  expect(about.match(/<footer.*<\/footer>/s)[0]).toContain('href="/careers"');
  expect(about).not.toContain('href="/offer"');
  for (const path of ["/", "/services"]) expect(mainOf(site, path)).toContain('href="/services/fencing"');
  expect(mainOf(site, "/services/fencing").match(/contact\?service=fencing/g)).toHaveLength(2);
  expect(mainOf(site, "/contact")).toContain("&quot;slug&quot;:&quot;fencing&quot;");
  expect(mainOf(site, "/case-studies")).toContain('href="/case-studies/a-town-hall"');
  expect(routeAt(site, "/offer")).toMatchObject({ island: "form", unlisted: true, document: "custom.d" });
  expect(routeAt(site, "/careers")).toMatchObject({ island: undefined, unlisted: undefined });
});

const landing = filledPage("landing", "Offer");
test.for([
  [filledPage("plain", "Admin"), "address is kept for the site's own use"],
  [filledPage("plain", "API"), "address is kept"],
  [filledPage("service", "Managed IT"), "address belongs to another page"],
  [filledPage("plain", "Offer"), "address belongs to another page"],
  [{ ...landing, address: "/Spring Offer" }, "address should be small letters"],
  [
    { ...landing, address: "two", sections: [landing.sections[1], { ...landing.sections[1], id: "again" }] },
    "sections > entry 2 is a second form",
  ],
  [
    { ...landing, address: "two", sections: [landing.sections[0], landing.sections[0]] },
    "sections > entry 2 has the id of another",
  ],
  [{ ...landing, address: "two", sections: Array(61).fill(landing.sections[0]) }, "sections has room for 60 entries"],
])("a new page's mistake is at its field: %#", ([page, message]) => {
  expect(() => siteWith({ "custom.a": landing, "custom.b": page })).toThrow(`custom.b: ${message}`);
});

test("neighbors never share a ground that either could leave", () => {
  const placed = sections.filter(({ type }) => kinds[type].grounds?.length !== 0);
  const isFixed = ({ type }) => kinds[type].grounds?.length === 1;
  fc.assert(
    fc.property(fc.shuffledSubarray(placed), (order) => {
      const grounds = groundsFor(order);
      for (const [index, section] of order.entries()) {
        expect(kinds[section.type].grounds ?? [grounds[index]]).toContain(grounds[index]);
        if (index > 0 && !isFixed(section)) expect(grounds[index]).not.toBe(grounds[index - 1]);
      }
    }),
    { seed: 12 },
  );
});

test("the fields inside a section are filled in and checked like any other", () => {
  const company = { ...documentSources.company, name: "A*B* <Co>" };
  const withSection = (section) =>
    siteWith({ company, "custom.a": { ...landing, sections: [{ id: "a", ...section }] } });
  const site = withSection({ type: "text", title: "Ask {company.name}", body: "*Ask* {company.name}" });
  expect(mainOf(site, "/offer")).toMatch(/>Ask A\*B\* &lt;Co&gt;<.*<em>Ask<\/em> A\*B\* &lt;Co&gt;/s);
  expect(() => withSection({ type: "text", title: "A", body: "[Go](javascript:go)" })).toThrow(
    "should start with https://",
  );
  expect(() =>
    withSection({ type: "logos", title: "Clients", items: [{ name: "Sample", logo: "picture:gone" }] }),
  ).toThrow("logo is a picture that does not exist");
});
