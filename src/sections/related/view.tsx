import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import type { Article } from "~/site/articles/parse-article";
import type { Page } from "~/site/pages";
import { servicePath } from "~/site/paths";
import type { Site } from "~/site/site";
import { Band } from "~/web/layout/section";
import { useDocument, useEnglish, usePage, useServices, useSite } from "~/web/site-context";
import type { Props, SectionOf } from "../section";

interface RelatedLink {
  href: string;
  title: string;
  hint: string;
}

const articleCount = 2;

/** Articles that name this page's service, those that name it earliest first. */
function readingFor({ articles }: Site, { placement, address }: Page): Article[] {
  const rank = (article: Article): number => (placement.type === "service" ? article.services.indexOf(address) : -1);
  const naming = articles.filter((article) => rank(article) >= 0).sort((a, b) => rank(a) - rank(b));
  return naming.slice(0, articleCount);
}

export const isEmpty = ({ services }: SectionOf<"related">, site: Site, page: Page): boolean =>
  services.length + readingFor(site, page).length === 0;

export function View({ id, ground, ...section }: Props<"related">): ReactElement {
  const labels = useDocument("labels");
  const services = useServices(section.services);
  const reading = readingFor(useSite(), usePage().page);
  return (
    <Band id={id} ground={ground}>
      <div className="grid grid-cols-1 gap-x-20 gap-y-10 md:grid-cols-2 print:hidden">
        <LinkColumn
          title={labels.relatedServices}
          links={services.map(({ slug, title, tooltip }) => ({ href: servicePath(slug), title, hint: tooltip }))}
        />
        <LinkColumn
          title={labels.furtherReading}
          links={reading.map(({ path, title, category, readTime }) => ({
            href: path,
            title,
            hint: [category, readTime].filter(Boolean).join(" · "),
          }))}
        />
      </div>
    </Band>
  );
}

function LinkColumn({ title, links }: { title: string; links: RelatedLink[] }): ReactElement | null {
  const english = useEnglish();
  if (links.length === 0) return null;
  return (
    <div className="flex flex-col">
      <h2 className="eyebrow mb-4">{title}</h2>
      <ul lang={english} className="grid grow divide-y divide-line border-y border-line">
        {links.map((link) => (
          <li key={link.href}>
            <a href={link.href} className="flex h-full items-center justify-between gap-6 py-4 hover:text-accent">
              <span className="text-lg leading-snug font-bold">
                {link.title} <span className="mt-1 block text-small font-normal text-muted">{link.hint}</span>
              </span>
              <ArrowRight size={20} className="shrink-0 text-accent" />
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
