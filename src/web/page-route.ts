import type { ComponentType } from "react";
import type { Action, PageMeta } from "~/site/field-groups";
import type { Language } from "~/site/languages";
import type { IslandName } from "./ui/island";

export interface PageProps {
  variant?: string;
}

export interface PageRoute extends PageMeta {
  path: string;
  /** The id of the document that this is the page of. */
  document?: string;
  Page: ComponentType<PageProps>;
  /** The interactive part of the page. A page without one loads no React. */
  island?: IslandName;
  /** It has the script that shows a quote request's reference. */
  showsReceipt?: boolean;
  /** The origins of the frames that it shows on a click. */
  frames?: string[];
  /** English, unless it says otherwise. */
  language?: Language;
  /** The same page in the other language. */
  twin?: { path: string; language: Language };
  /** The pages above this one, from Home down, where the page shows a trail. */
  breadcrumbs?: Action[];
  /** Kept out of search engines and the sitemap. */
  unlisted?: true;
  /** Answers, with status 404, for every unknown path that starts with this. It has no address of its own. */
  fallbackUnder?: string;
  /** Picks the version of the page for a query. Each is cached, so the answers must come from a small, fixed set. */
  variants?: (query: URLSearchParams) => string | undefined;
  /** For a version that search engines should list by itself: its title, and the query of its canonical address. */
  listingOf?: (variant: string) => { title: string; query: string } | undefined;
}
