import { renderToString } from "react-dom/server";
import { paletteCss } from "~/site/palette";
import type { Site } from "~/site/site";
import { Document } from "./frame/document";
import { prefetchRules } from "./frame/prefetch-rules";
import type { PageRoute } from "./page-route";
import type { RenderSettings } from "./render-settings";
import { SiteContext } from "./site-context";

export interface RenderedPage {
  html: string;
  /** The text of each inline element, which the page's CSP allows by hash. */
  inlineStyles: string[];
  inlineScripts: string[];
  frames: string[];
}

/** Drops what the icon library writes on each icon, and no browser or style needs. */
function withLeanIcons(html: string): string {
  return html
    .replace(/(?<=<svg) xmlns="[^"]*"|(?<= class=")lucide( lucide-[\w-]+)* ?/g, "")
    .replace(/"><\/(path|circle|rect)>/g, '"/>');
}

export function renderPage(site: Site, route: PageRoute, settings: RenderSettings, variant?: string): RenderedPage {
  const { styles, siteScripts, headStart, islandBoot, quoteThanks, embeds } = settings.assets;
  const { frames = [] } = route;
  const scripts = [
    route.island === "admin" ? headStart : undefined,
    ...siteScripts,
    route.island && islandBoot,
    route.showsReceipt ? quoteThanks : undefined,
    frames.length > 0 ? embeds : undefined,
  ].filter((script) => script !== undefined);
  const html = renderToString(
    <SiteContext value={site}>
      <Document route={route} variant={variant} settings={settings} scripts={scripts}>
        <route.Page variant={variant} />
      </Document>
    </SiteContext>,
  );
  const css = paletteCss(site.palette) + ("href" in styles ? "" : styles.inlineFor(html, route.island));
  // In development React would point out the difference.
  const lean = "href" in styles ? html : withLeanIcons(html);
  return {
    html: `<!doctype html>${lean.replace("<style></style>", () => `<style>${css}</style>`)}`,
    frames,
    inlineStyles: [css],
    inlineScripts: [prefetchRules, ...scripts.flatMap((script) => ("inline" in script ? script.inline : []))],
  };
}
