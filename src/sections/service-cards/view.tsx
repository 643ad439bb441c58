import type { ReactElement } from "react";
import type { Service } from "~/site/schemas/page";
import { mainServices, type Site, serviceBySlug } from "~/site/site";
import { gridColumns } from "~/web/layout/columns";
import { ServiceCard } from "~/web/layout/service-card";
import { useSite } from "~/web/site-context";
import type { Props, SectionOf } from "../section";

function servicesIn({ list, chosen = [] }: SectionOf<"service-cards">, site: Site): Service[] {
  if (list === "in the menu") return mainServices(site);
  return (list === "chosen here" ? chosen : site.documents.shared.securityServices).map((slug) =>
    serviceBySlug(site, slug),
  );
}

export const isEmpty = (section: SectionOf<"service-cards">, site: Site): boolean =>
  servicesIn(section, site).length === 0;

export function View(section: Props<"service-cards">): ReactElement {
  const services = servicesIn(section, useSite());
  return (
    <ul className={`stagger gap-6 ${gridColumns(3, services.length)}`}>
      {services.map((service) => (
        <ServiceCard
          key={service.slug}
          service={service}
          withFeatures={section.list === "under Cybersecurity"}
          wide={services.length === 1}
        />
      ))}
    </ul>
  );
}
