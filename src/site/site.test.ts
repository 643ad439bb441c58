import { expect, test } from "vitest";
import { articleSource, documentSources, siteWith } from "../../test/support/sites";

const { company, shared, "form.quote": quote } = documentSources;
const withButton = (button, details = {}) =>
  siteWith({ company: { ...company, ...details }, "form.quote": { ...quote, button } });

test.for([
  [{ company: { ...company, email: "hello" } }, 'company: email should be an email address, not "hello"'],
  [{ company: { ...company, address: { ...company.address, city: " " } } }, "company: address > city is empty"],
  [{ company: { ...company, fax: "1" } }, "company: fax is not a field; the fields here are name, "],
  [{ company: { ...company, timeZone: "Eastern" } }, "company: timeZone should be a time zone"],
  [{ forms: undefined }, "forms: is missing"],
  [{ shared: { ...shared, mainServices: ["managed-it", "fencing"] } }, "shared: mainServices > entry 2 should be one"],
  [
    { shared: { ...shared, closing: { ...shared.closing, actions: [{ label: "Go", href: "javascript:go()" }] } } },
    "shared: closing > actions > entry 1 > href should be a link",
  ],
  [{ careers: {} }, "careers: has no schema"],
  [{ "article.plan": articleSource({ date: "5/1/25" }) }, "article.plan: date should be a day"],
])("a mistake is one line with its document and field: %#", ([sources, start]) => {
  expect(() => siteWith(sources)).toThrow(new RegExp(`^${start}.*$`));
});

test.for([
  ["Ask {company.name}.", "Acme", "Ask Acme."],
  ["Ask {company.name}.", "Acme, Inc.", "Ask Acme, Inc."],
  ["{company.name} is in {company.address.city}", "Acme, Inc.", "Acme, Inc. is in St. Petersburg"],
  ["Ask {company.name}", "$& {company.phone}", "Ask $& {company.phone}"],
  ["{limits.promisedBusinessDays} days {or so}", "Acme", "2 days {or so}"],
])("%j for %j reads %j", ([text, name, expected]) => {
  expect(withButton(text, { name }).forms.find(({ slug }) => slug === "quote").button).toBe(expected);
});

test.for(["{company.nmae}", "{company.address}"])("%s is a mistake", (text) => {
  expect(() => withButton(text)).toThrow(`form.quote: button names ${text}`);
});

test("nothing in a site can be changed", () => {
  const thawed = (value) =>
    Object(value) === value
      ? [...(Object.isFrozen(value) ? [] : [value]), ...Object.values(value).flatMap(thawed)]
      : [];
  const site = siteWith({ "article.plan": articleSource() });
  expect(thawed(site)).toEqual([]);
  expect(() => site.articles.pop()).toThrow(TypeError);
});
