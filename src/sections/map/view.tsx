import { ArrowUpRight, MapPin } from "lucide-react";
import type { ReactElement } from "react";
import { mapOrigin } from "~/site/company";
import { colorsParameter } from "~/site/palette";
import { paths } from "~/site/paths";
import type { Site } from "~/site/site";
import { Prose } from "~/web/layout/prose";
import { Band, Heading } from "~/web/layout/section";
import { useCompany, useDocument, useSite, useWords } from "~/web/site-context";
import { Embed } from "~/web/ui/embed";
import type { Props } from "../section";
import { mapSize } from "./projection";

export function embedOf(_section: unknown, { company }: Site): string {
  const { latitude, longitude } = company.position;
  const box = [longitude - 0.02, latitude - 0.012, longitude + 0.02, latitude + 0.012].map((edge) => edge.toFixed(4));
  return `${mapOrigin}/export/embed.html?bbox=${box.join(",")}&layer=mapnik&marker=${latitude},${longitude}`;
}

export function View(section: Props<"map">): ReactElement {
  const { id, ground, eyebrow, title, intro, caption, mapLink, mapButton } = section;
  const words = useWords();
  const brand = useDocument("brand");
  const company = useCompany();
  const site = useSite();
  return (
    <Band id={id} ground={ground}>
      <div className="grid grid-cols-1 items-center gap-x-16 gap-y-9 lg:grid-cols-[1fr_minmax(0,45rem)]">
        <div>
          <Heading eyebrow={eyebrow} title={title} />
          {intro && <Prose html={intro} className="mt-5" />}
          <address className="mt-7 border-t border-line pt-6 not-italic">
            <strong className="block">{company.name}</strong>
            {company.address.street} <span className="block">{company.cityLine}</span>
          </address>
          <a
            href={company.mapHref}
            rel="noopener"
            className="mt-1 inline-flex min-h-11 items-center gap-1 font-semibold text-accent hover:underline"
          >
            {`${mapLink} `}
            <ArrowUpRight size={18} />
          </a>
        </div>
        <figure>
          <div className="stage relative aspect-20/17 rounded-card">
            <Embed href={company.mapHref} embed={embedOf(section, site)} title={words.streetMap}>
              <img
                src={`${paths.floridaMap}?${colorsParameter(brand)}`}
                alt={`${words.countiesMap} ${company.address.city}.`}
                {...mapSize}
                loading="lazy"
                className="size-full"
              />
              <span className="button button-small absolute bottom-3 left-3 bg-white text-ink group-hover:bg-signal sm:bottom-6 sm:left-6 print:hidden">
                <MapPin size={18} className="max-sm:hidden" />
                {` ${mapButton}`}
              </span>
            </Embed>
          </div>
          <figcaption className="mt-3 text-sm text-muted">{caption}</figcaption>
        </figure>
      </div>
    </Band>
  );
}
