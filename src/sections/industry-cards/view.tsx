import type { ReactElement } from "react";
import type { Industry } from "~/site/schemas/shared";
import { industriesOf, type Site } from "~/site/site";
import { gridColumns } from "~/web/layout/columns";
import { useSite } from "~/web/site-context";
import { CardLink } from "~/web/ui/card-link";
import { Checklist } from "~/web/ui/checklist";
import { Picture } from "~/web/ui/picture";
import type { SectionOf } from "../section";

function IndustryCard({ industry }: { industry: Industry & { href: string } }): ReactElement {
  return (
    <li className="card lift grid items-center gap-x-8 gap-y-4 p-6 sm:max-lg:grid-cols-2 lg:grid-rows-[auto_1fr] print:grid-cols-1">
      <Picture scene={industry.scene} className="w-full" />
      <div className="flex h-full flex-col">
        <h3 className="text-figure">{industry.title}</h3>
        <p className="mt-1 text-base text-muted">{industry.description}</p>
        <Checklist items={industry.features} className="mt-5 border-t border-line pt-5" />
        <CardLink href={industry.href} subject={industry.title} />
      </div>
    </li>
  );
}

export const isEmpty = (_section: SectionOf<"industry-cards">, site: Site): boolean => industriesOf(site).length === 0;

export function View(): ReactElement {
  const industries = industriesOf(useSite());
  return (
    <ul className={`stagger gap-6 ${gridColumns(3, industries.length)}`}>
      {industries.map((industry) => (
        <IndustryCard key={industry.title} industry={industry} />
      ))}
    </ul>
  );
}
