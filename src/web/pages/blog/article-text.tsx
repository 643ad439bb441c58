import { decodeHTMLStrict, escapeUTF8 } from "entities";
import type { ReactElement } from "react";
import { pictureAt } from "~/site/articles/article-pictures";
import { fillPlaceholdersInHtml } from "~/site/placeholders";
import { relinked } from "~/site/prose";
import type { Site } from "~/site/site";
import { useDetails, useSite } from "../../site-context";

/** The text names a picture, and the site knows its sizes. */
function withPictures(html: string, site: Site): string {
  return html.replace(/<img src="([^"]*)" alt="([^"]*)"/g, (tag, href: string, alt: string) => {
    const picture = pictureAt(site, decodeHTMLStrict(href));
    if (!picture) return tag;
    const { src, srcset, width, height } = picture;
    const sizes = srcset && "(min-width: 42rem) 39rem, 100vw";
    const attributes = Object.entries({ src, srcset, sizes, width, height, loading: "lazy" })
      .filter(([, value]) => value)
      .map(([name, value]) => `${name}="${escapeUTF8(String(value))}"`);
    return `<img ${attributes.join(" ")} alt="${alt || escapeUTF8(picture.alt ?? "")}"`;
  });
}

/** Gives each cell its column's name, which it shows on a phone, where a row becomes a block. */
function withColumnNames(html: string): string {
  return html.replace(/<table>.*?<\/table>/gs, (table) => {
    const names = (table.match(/<th\b.*?<\/th>/gs) ?? []).map((head) => decodeHTMLStrict(head.replace(/<[^>]*>/g, "")));
    let cell = 0;
    return table.replace(/<td\b/g, () => `<td data-column="${escapeUTF8(names[cell++ % names.length] ?? "")}"`);
  });
}

export function ArticleText({ html, className = "" }: { html: string; className?: string }): ReactElement {
  const site = useSite();
  const company = useDetails();
  const linked = relinked(html, (href) => site.links.inSentence(href));
  const text = withColumnNames(withPictures(fillPlaceholdersInHtml(linked, company), site));
  // The article parser made this HTML, and escaped any that was in the text.
  return <div className={`article-text ${className}`} dangerouslySetInnerHTML={{ __html: text }} />;
}
