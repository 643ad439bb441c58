import type { CaptchaProvider } from "~/domain/captcha";

export type PageScript = { inline: string } | { src: string };

/** The built files that a page refers to. */
export interface PageAssets {
  /** Inlined in production; linked in development, where it reloads as it changes. */
  styles: { inlineFor(markup: string, island?: string): string } | { href: string };
  font: string;
  siteScripts: PageScript[];
  quoteThanks?: PageScript;
  headStart?: PageScript;
  embeds?: PageScript;
  /** On a page with an island, the first loads the second at the first sign of intent. */
  islandBoot: PageScript;
  islandScripts(island: string): string[];
  /** The files of an island, of other modules in its build, and of all that they import. */
  filesOf?(island: string, ...others: string[]): string[];
}

/** What only the running server knows about a page. */
/** Who a page is drawn for while Coming Soon is on. */
export type Audience = "stranger" | "staff";

export interface RenderSettings {
  audience?: Audience;
  siteUrl: string;
  assets: PageAssets;
  captcha: { provider: CaptchaProvider; siteKey?: string };
}
