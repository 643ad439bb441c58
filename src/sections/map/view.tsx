import { ArrowUpRight, MapPin } from "lucide-react";
import type { ReactElement } from "react";
import { mapOrigin } from "~/site/company";
import { colorsParameter } from "~/site/palette";
import { paths } from "~/site/paths";
import { Prose } from "~/web/layout/prose";
import { Band, Heading } from "~/web/layout/section";
import { useCompany, useDocument } from "~/web/site-context";
import type { Props } from "../section";
import { mapSize } from "./projection";

export function View({ id, ground, eyebrow, title, intro, caption, mapLink, mapButton }: Props<"map">): ReactElement {
  const brand = useDocument("brand");
  const company = useCompany();
  const { latitude, longitude } = company.position;
  const box = [longitude - 0.02, latitude - 0.012, longitude + 0.02, latitude + 0.012].map((edge) => edge.toFixed(4));
  const embedUrl = `${mapOrigin}/export/embed.html?bbox=${box.join(",")}&layer=mapnik&marker=${latitude},${longitude}`;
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
            {/* Without scripts, this is a plain link to the same map. */}
            <a
              href={company.mapHref}
              rel="noopener"
              data-map-embed={embedUrl}
              className="group absolute inset-0 rounded-card"
            >
              <img
                src={`${paths.floridaMap}?${colorsParameter(brand)}`}
                alt={`Florida's counties, with our office marked in ${company.address.city}.`}
                {...mapSize}
                loading="lazy"
                className="size-full"
              />
              <span className="button button-small absolute bottom-3 left-3 bg-white text-ink group-hover:bg-signal sm:bottom-6 sm:left-6 print:hidden">
                <MapPin size={18} className="max-sm:hidden" />
                {` ${mapButton}`}
              </span>
            </a>
          </div>
          <figcaption className="mt-3 text-sm text-muted">{caption}</figcaption>
        </figure>
      </div>
    </Band>
  );
}
