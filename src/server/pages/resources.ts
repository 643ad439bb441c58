import { iconNames } from "~/site/icons";
import { repaint } from "~/site/palette";
import { paths } from "~/site/paths";
import { sceneNames } from "~/site/scene-names";
import {
  menuIconPath,
  renderFloridaMap,
  renderMenuIcon,
  renderPrintableQuoteForm,
  renderScene,
} from "~/web/for-server";
import { logoTile } from "~/workshop/for-server";
import { shippedImages } from "../content/shipped";
import { discoveryResources } from "../discovery/discovery-resources";
import { pagePolicy } from "../http/content-security-policy";
import { cacheAnHour, cacheForever } from "../http/headers";
import type { Resource } from "./resource";

// Pages ask for a scene with its hash in the query, so a redrawn or recolored one has a new address.
const scenes: Resource[] = sceneNames.map((name) => ({
  path: `/art/${name}.svg`,
  make: ({ palette }) => ({
    type: "image/svg+xml",
    body: repaint(renderScene(name).svg, palette),
    headers: { "cache-control": cacheForever },
  }),
}));

const menuIcons: Resource[] = iconNames.map((name) => ({
  path: menuIconPath(name),
  make: ({ palette }) => ({
    type: "image/svg+xml",
    body: renderMenuIcon(name, palette.link),
    headers: { "cache-control": cacheForever },
  }),
}));

const printableQuoteForm: Resource = {
  path: paths.printableQuoteForm,
  make(site, { siteUrl, captcha }) {
    const page = renderPrintableQuoteForm(site, siteUrl);
    const headers = { "content-security-policy": pagePolicy(page, undefined, captcha.provider) };
    return { type: "text/html; charset=utf-8", body: page.html, headers };
  },
};

const favicon: Resource = {
  path: paths.favicon,
  make: ({ palette }) => ({
    type: "image/svg+xml",
    body: logoTile({ pixels: 32, shape: "rounded" }, palette),
    headers: { "cache-control": cacheAnHour },
  }),
};

// Pages name the copies themselves. This is for the editor, and for links.
const images: Resource[] = Object.entries(shippedImages).map(([path, { src }]) => ({
  path,
  make: () => ({ type: "text/plain", body: "", status: 302, headers: { location: src } }),
}));

/** Everything that the server makes by itself and that is not in the route table. */
export const resources: Resource[] = [
  ...scenes,
  ...menuIcons,
  ...images,
  ...discoveryResources,
  printableQuoteForm,
  favicon,
  {
    path: paths.floridaMap,
    make: ({ company, palette }) => ({ type: "image/svg+xml", body: repaint(renderFloridaMap(company), palette) }),
  },
];
