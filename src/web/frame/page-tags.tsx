import type { ReactElement } from "react";
import { languageOf } from "~/site/languages";
import { paths, shareImagePath, shareImageSize } from "~/site/paths";
import { verificationCode, verificationTags } from "~/site/verification";
import type { PageRoute } from "../page-route";
import { useSite } from "../site-context";
import { sceneAlt } from "../ui/picture";
import { StructuredData } from "./structured-data";

/** The title, description, share tags and canonical link of a page. */
export function PageTags({
  route,
  variant,
  siteUrl,
  bare,
}: {
  route: PageRoute;
  variant?: string;
  siteUrl: string;
  /** Names nothing that Coming Soon keeps from strangers. */
  bare?: boolean;
}): ReactElement {
  const { company, palette, logo, pictures, links } = useSite();
  const listing = variant ? route.listingOf?.(variant) : undefined;
  const title = `${listing?.title ?? route.title} | ${company.name}`;
  const url = siteUrl + route.path + (listing?.query ?? "");
  const image = siteUrl + shareImagePath(route.path);
  return (
    <>
      <title>{title}</title>
      <meta name="description" content={route.description} />
      <meta name="keywords" content={route.keywords.join(", ")} />
      <meta name="robots" content={route.unlisted ? "noindex" : "index, follow"} />
      {route.path === paths.home &&
        Object.entries(verificationTags).map(([field, name]) => {
          const code = verificationCode(company[field as keyof typeof verificationTags] ?? "", name);
          return code && <meta key={name} name={name} content={code} />;
        })}
      <meta name="theme-color" content={palette.ink} />
      {!route.fallbackUnder && (
        <>
          <link rel="canonical" href={url} />
          <meta property="og:url" content={url} />
        </>
      )}
      {route.twin &&
        !listing &&
        [route, route.twin].map((version) => (
          <link key={version.path} rel="alternate" hrefLang={languageOf(version)} href={siteUrl + version.path} />
        ))}
      {route.language === "es" && <meta property="og:locale" content="es_US" />}
      <meta property="og:type" content={route.path.startsWith(`${paths.blog}/`) ? "article" : "website"} />
      <meta property="og:site_name" content={company.name} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={route.description} />
      {!bare && (
        <>
          <meta property="og:image" content={image} />
          <meta property="og:image:width" content={String(shareImageSize.width)} />
          <meta property="og:image:height" content={String(shareImageSize.height)} />
          <meta property="og:image:alt" content={sceneAlt(route.scene, pictures)} />
          <meta name="twitter:card" content="summary_large_image" />
          <meta name="twitter:title" content={title} />
          <meta name="twitter:description" content={route.description} />
          <meta name="twitter:image" content={image} />
        </>
      )}
      {logo ? (
        <link rel="icon" href={`${paths.tabIcon}?v=${logo.pictureId}`} />
      ) : (
        <link rel="icon" href={paths.favicon} type="image/svg+xml" />
      )}
      <link rel="apple-touch-icon" href={paths.touchIcon} />
      {!bare && links.follow(paths.feed) && (
        <link rel="alternate" type="application/rss+xml" title={`${company.name} blog`} href={paths.feed} />
      )}
      {!bare && <StructuredData route={route} siteUrl={siteUrl} />}
    </>
  );
}
