import { renderPage, routesOf } from "~/web/for-server";

const settings = {
  siteUrl: "https://www.example.org",
  captcha: { provider: "altcha" },
  assets: {
    styles: { href: "/site.css" },
    font: "/font.woff2",
    siteScripts: [],
    islandBoot: { src: "/boot.js" },
    islandScripts: () => [],
  },
};

export const routeAt = (site, path) => routesOf(site).find((route) => route.path === path);
export const htmlAt = (site, path, variant?) => renderPage(site, routeAt(site, path), settings, variant).html;
