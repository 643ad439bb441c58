// All that the server knows of the pages.

export { renderFloridaMap } from "~/sections/map/florida-map";
export { renderScene } from "./art/render-scene";
export { menuIconPath, renderMenuIcon } from "./frame/menu-icon";
export type { PageRoute } from "./page-route";
export { renderPrintableQuoteForm } from "./pages/printable-quote/printable-quote-form";
export { sectionRoute } from "./pages/section-page";
export { type RenderedPage, renderPage } from "./render-page";
export type { Audience, PageAssets, RenderSettings } from "./render-settings";
export { comingSoonRoutes, routesOf } from "./routes";
