import type { ReactElement } from "react";
import type { Article } from "~/site/articles/parse-article";
import type { CompanyDetails } from "~/site/company";
import type { Action } from "~/site/field-groups";
import { officeHoursOf } from "~/site/office-hours";
import { paths, servicePath, shareImagePath } from "~/site/paths";
import type { Service } from "~/site/schemas/page";
import { articleAt } from "~/site/site";
import type { PageRoute } from "../page-route";
import { useSite } from "../site-context";

type Thing = Record<string, unknown>;

const areaServed = { "@type": "State", name: "Florida" };

function businessReference(siteUrl: string): Thing {
  return { "@id": `${siteUrl}/#business` };
}

function business(company: CompanyDetails, siteUrl: string): Thing {
  const { address } = company;
  return {
    "@type": "LocalBusiness",
    ...businessReference(siteUrl),
    name: company.name,
    description: company.blurb,
    url: siteUrl + paths.home,
    logo: siteUrl + paths.logo,
    image: siteUrl + shareImagePath(paths.home),
    telephone: company.dialablePhone,
    email: company.email,
    address: {
      "@type": "PostalAddress",
      streetAddress: address.street,
      addressLocality: address.city,
      addressRegion: address.state,
      postalCode: address.zip,
      addressCountry: "US",
    },
  };
}

/** Left off articles, where the business is only the publisher. */
function localDetails(company: CompanyDetails): Thing {
  const hours = officeHoursOf(company.hours);
  return {
    geo: { "@type": "GeoCoordinates", ...company.position },
    openingHoursSpecification: hours && { "@type": "OpeningHoursSpecification", ...hours },
    areaServed,
    sameAs: [company.social.url],
  };
}

function offeredService({ slug, title, description }: Service, siteUrl: string): Thing {
  const url = siteUrl + servicePath(slug);
  return { "@type": "Service", name: title, description, url, provider: businessReference(siteUrl), areaServed };
}

function blogPosting(article: Article, authorPath: string, siteUrl: string): Thing {
  return {
    "@type": "BlogPosting",
    headline: article.title,
    description: article.excerpt,
    mainEntityOfPage: siteUrl + article.path,
    image: siteUrl + shareImagePath(article.path),
    datePublished: article.publishedAt,
    articleSection: article.category,
    keywords: article.tags,
    author: { "@type": "Organization", name: article.author, url: siteUrl + authorPath },
    publisher: businessReference(siteUrl),
  };
}

function breadcrumbList(trail: Action[], siteUrl: string): Thing {
  return {
    "@type": "BreadcrumbList",
    itemListElement: trail.map(({ label, href }, index) => ({
      "@type": "ListItem",
      position: index + 1,
      name: label,
      item: siteUrl + href,
    })),
  };
}

/** Describes the business, and the page's service, article and breadcrumbs, to search engines as JSON-LD. */
export function StructuredData({ route, siteUrl }: { route: PageRoute; siteUrl: string }): ReactElement | null {
  const site = useSite();
  if (route.unlisted) return null;
  const service = site.services.find(({ slug }) => servicePath(slug) === route.path);
  const article = articleAt(site, route.path);
  const here = { label: service?.title ?? route.title, href: route.path };
  const graph = [
    { ...business(site.company, siteUrl), ...(!article && localDetails(site.company)) },
    service && offeredService(service, siteUrl),
    article && blogPosting(article, site.links.follow(paths.about) ?? paths.home, siteUrl),
    route.breadcrumbs && breadcrumbList([...route.breadcrumbs, here], siteUrl),
  ];
  const json = JSON.stringify({ "@context": "https://schema.org", "@graph": graph.filter(Boolean) });
  // With no "<" left, nothing in a title can end the element.
  return <script type="application/ld+json">{json.replaceAll("<", "\\u003c")}</script>;
}
