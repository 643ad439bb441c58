import type { ReactElement, ReactNode } from "react";
import { preload } from "react-dom";
import { languageOf, words } from "~/site/languages";
import type { PageRoute } from "../page-route";
import type { PageScript, RenderSettings } from "../render-settings";
import { LanguageContext, useCompany } from "../site-context";
import { Announcement } from "./announcement";
import { BareFooter, BareHeader, NotPublicSign } from "./coming-soon";
import { Footer } from "./footer";
import { Header } from "./header";
import { imprint } from "./imprint";
import { PageTags } from "./page-tags";
import { prefetchRules } from "./prefetch-rules";

interface DocumentProps {
  route: PageRoute;
  variant?: string;
  settings: RenderSettings;
  scripts: PageScript[];
  children: ReactNode;
}

export function Document({ route, variant, settings, scripts, children }: DocumentProps): ReactElement {
  const { assets, captcha, siteUrl, audience } = settings;
  const bare = audience === "stranger";
  const company = useCompany();
  const language = languageOf(route);
  const ownTag = language === "en" ? undefined : words[language].tag;
  // Asked for this way, the font comes ahead of the hero picture.
  preload(assets.font, { as: "font", type: "font/woff2" });
  return (
    <html lang={words[language].tag}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <PageTags route={route} variant={variant} siteUrl={siteUrl} bare={bare} />
        {"href" in assets.styles && <link rel="stylesheet" href={assets.styles.href} />}
        {/* Filled in once the markup is known. */}
        <style />
      </head>
      <body
        lang={ownTag && words.en.tag}
        className="flex min-h-dvh flex-col print:block"
        data-imprint={bare ? company.name : imprint(company)}
        data-captcha={captcha.provider}
        data-captcha-site-key={captcha.siteKey}
        data-island-scripts={route.island && assets.islandScripts(route.island).join(" ")}
        data-island-preloads={
          route.island && assets.filesOf?.(route.island, ...(route.island === "admin" ? [] : ["load-island"])).join(" ")
        }
      >
        <a href="#main" lang={ownTag} className="button fixed top-3 left-3 z-50 not-focus:-translate-y-24 print:hidden">
          {words[language].skip}
        </a>
        {audience === "staff" && <NotPublicSign />}
        {!bare && <Announcement />}
        {bare ? <BareHeader /> : <Header currentPath={route.path} />}
        <main id="main" lang={ownTag} className="flex grow flex-col print:block">
          <LanguageContext value={language}>{children}</LanguageContext>
        </main>
        {bare ? <BareFooter /> : <Footer />}
        {scripts.map((script) =>
          "src" in script ? (
            <script key={script.src} type="module" src={script.src} />
          ) : (
            <script key={script.inline} type="module">
              {script.inline}
            </script>
          ),
        )}
        <script type="speculationrules">{prefetchRules}</script>
      </body>
    </html>
  );
}
