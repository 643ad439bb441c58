import type { ReactElement } from "react";
import { anchorOf } from "~/site/pages";
import type { Service } from "~/site/schemas/page";
import { mainServices, type Site } from "~/site/site";
import { ServiceCard } from "~/web/layout/service-card";
import { useSite } from "~/web/site-context";
import type { SectionOf } from "../section";

/** The services that share an anchor share a row. One alone fills it, so any number of services leaves no gap. */
function ServiceRow({ id, services }: { id: string; services: Service[] }): ReactElement {
  return (
    <ul
      id={id}
      className="group/row grid scroll-mt-6 grid-cols-1 gap-6 md:auto-cols-fr md:grid-flow-col md:grid-cols-none print:auto-cols-fr print:grid-flow-col print:grid-cols-none"
    >
      {services.map((service) => (
        <ServiceCard key={service.slug} service={service} withFeatures wide={services.length === 1} />
      ))}
    </ul>
  );
}

export const isEmpty = (_section: SectionOf<"service-rows">, site: Site): boolean => mainServices(site).length === 0;

export function View(): ReactElement {
  const services = mainServices(useSite());
  return (
    <div className="grid grid-cols-1 gap-6">
      {[...new Set(services.map(anchorOf))].map((anchor) => (
        <ServiceRow key={anchor} id={anchor} services={services.filter((service) => anchorOf(service) === anchor)} />
      ))}
    </div>
  );
}
