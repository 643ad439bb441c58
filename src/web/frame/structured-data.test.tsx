import { renderToString } from "react-dom/server";
import { expect, test } from "vitest";
import { officeHoursOf } from "~/site/office-hours";
import { articleSource, siteWith } from "../../../test/support/sites";
import { routesOf } from "../routes";
import { SiteContext } from "../site-context";
import { StructuredData } from "./structured-data";

const site = siteWith({ "article.storm-plan": articleSource() });
const { company, articles } = site;
const routes = routesOf(site);
const siteUrl = "https://www.example.org";
const routeAt = (path) => routes.find((route) => route.path === path);
const rendered = (route) =>
  renderToString(
    <SiteContext value={site}>
      <StructuredData route={route} siteUrl={siteUrl} />
    </SiteContext>,
  );
const json = (route) => /^<script type="application\/ld\+json">(.*)<\/script>$/.exec(rendered(route))[1];
const things = (route) => Object.fromEntries(JSON.parse(json(route))["@graph"].map((thing) => [thing["@type"], thing]));

test("the home page describes the business from the company's details", () => {
  const { LocalBusiness, ...others } = things(routeAt("/"));
  expect(others).toEqual({});
  expect(LocalBusiness).toMatchObject({
    name: company.name,
    logo: `${siteUrl}/logo.png`,
    telephone: expect.stringMatching(/^\+\d{11,}$/),
    address: { "@type": "PostalAddress", postalCode: company.address.zip },
  });
});

test("an article has its posting and its trail", () => {
  const [article] = articles;
  const { BlogPosting, BreadcrumbList, LocalBusiness } = things(routeAt(article.path));
  expect(BlogPosting).toMatchObject({
    headline: article.title,
    datePublished: `${article.date}T12:00:00Z`,
    image: `${siteUrl}/share${article.path}.png`,
    publisher: { "@id": LocalBusiness["@id"] },
  });
  expect(BreadcrumbList.itemListElement).toMatchObject([
    { position: 1, name: "Home", item: `${siteUrl}/` },
    { position: 2, name: "Blog", item: `${siteUrl}/blog` },
    { position: 3, name: article.title },
  ]);
});

test("a service page names its service and provider", () => {
  const { Service, LocalBusiness } = things({ ...routeAt("/"), path: "/services/managed-it" });
  expect(Service).toMatchObject({
    name: site.sources["service.managed-it"].placement.title,
    provider: { "@id": LocalBusiness["@id"] },
  });
});

test("a title cannot end the script element", () => {
  const title = '</script><!-- & "quoted"';
  const route = { ...routeAt(articles[0].path), title };
  expect(json(route)).not.toContain("<");
  expect(things(route).BreadcrumbList.itemListElement.at(-1).name).toBe(title);
});

test("an unlisted page says nothing", () => {
  expect(rendered(routes.find((route) => route.unlisted))).toBe("");
});

test.each([
  ["Monday to Friday", "8:00 AM", "5:00 PM", { length: 5, opens: "08:00", closes: "17:00" }],
  ["mon – sat", "7:30 a.m.", "12pm", { length: 6, opens: "07:30", closes: "12:00" }],
  ["Weekdays", "8:00 AM", "5:00 PM", undefined],
  ["Monday to Friday and Sunday", "8:00 AM", "5:00 PM", undefined],
  ["Monday to Friday", "dawn", "5:00 PM", undefined],
])("opening hours of %s, %s to %s", (days, opens, closes, expected) => {
  const hours = officeHoursOf({ days, opens, closes });
  expect(hours && { length: hours.dayOfWeek.length, opens: hours.opens, closes: hours.closes }).toEqual(expected);
});
