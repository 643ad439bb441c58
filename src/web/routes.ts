import { paths } from "~/site/paths";
import type { Site } from "~/site/site";
import type { PageRoute } from "./page-route";
import { adminRoute } from "./pages/admin/admin-page";
import { blogRoutes } from "./pages/blog/blog-routes";
import { comingSoonRoute } from "./pages/coming-soon-page";
import { newsletterLinkRoute } from "./pages/newsletter-link-page";
import { NotFoundPage } from "./pages/not-found-page";
import { sectionRoute } from "./pages/section-page";

function standingRoutes(site: Site): PageRoute[] {
  return [
    adminRoute,
    newsletterLinkRoute(site, "confirmPage", paths.newsletterConfirm),
    newsletterLinkRoute(site, "unsubscribePage", paths.newsletterUnsubscribe),
  ];
}

/** All that strangers get while Coming Soon is on. */
export function comingSoonRoutes(site: Site): PageRoute[] {
  const page = comingSoonRoute(site);
  return [page, ...standingRoutes(site), { ...page, path: "/not-found", fallbackUnder: "/" }];
}

/** The route table of a site. The server, the sitemap, the share images and the tests all read it. */
export function routesOf(site: Site): PageRoute[] {
  return [
    ...site.pages.map((page) => sectionRoute(site, page)),
    ...blogRoutes(site),
    ...standingRoutes(site),
    {
      ...site.documents["page.not-found"].meta,
      document: "page.not-found",
      path: "/not-found",
      Page: NotFoundPage,
      unlisted: true,
      fallbackUnder: "/",
    },
  ];
}
