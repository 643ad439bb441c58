import type { PageAssets } from "~/web/for-server";
import { adminEntry, clientEntries, fontSource, inlineEntries } from "./client-entries";

/** The page's files as Vite serves them in development, straight from their sources. */
export const sourceAssets: PageAssets = {
  styles: { href: `/${clientEntries.styles}` },
  font: `/${fontSource}`,
  siteScripts: [{ src: "/@vite/client" }, { src: `/${inlineEntries.site}` }],
  quoteThanks: { src: `/${inlineEntries.thanks}` },
  headStart: { src: `/${inlineEntries.headStart}` },
  embeds: { src: `/${inlineEntries.embeds}` },
  islandBoot: { src: `/${inlineEntries.boot}` },
  islandScripts: (island) => [
    "/@id/__x00__@vitejs/plugin-react/preamble",
    `/${island === "admin" ? adminEntry : clientEntries.islandScript}`,
  ],
};
