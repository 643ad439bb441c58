import { serviceSlugs } from "../../test/support/sections";
import { articles } from "./articles";

const fixedPaths = [
  "/",
  "/about",
  "/contact",
  "/services",
  "/industries",
  "/government",
  "/case-studies",
  "/blog",
  "/capability",
  "/how-to-buy",
  "/incident",
  "/privacy",
  "/terms",
  "/accessibility",
  "/penetration-testing-quote",
  "/penetration-testing-thank-you",
];

/** Every page that search engines are told about. The crawl holds the sitemap to this list. */
export const publicPaths = [
  ...fixedPaths,
  ...serviceSlugs.map((slug) => `/services/${slug}`),
  ...articles.map(({ path }) => path),
];

/** The pages that load React. */
export const interactivePaths = ["/contact", "/penetration-testing-quote", "/blog"];

export const unlistedPaths = ["/admin", "/nowhere", "/blog/nothing", "/newsletter/confirm", "/newsletter/unsubscribe"];
