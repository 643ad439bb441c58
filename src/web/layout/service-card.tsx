import type { ReactElement } from "react";
import { servicePath } from "~/site/paths";
import type { Service } from "~/site/schemas/page";
import { useEnglish } from "../site-context";
import { CardLink } from "../ui/card-link";
import { Checklist } from "../ui/checklist";
import { Picture } from "../ui/picture";
import { ServiceTooltip } from "../ui/service-tooltip";

interface ServiceCardProps {
  service: Service;
  withFeatures?: boolean;
  /** For a card with a row to itself: the scene stands beside the text, on alternate sides. */
  wide?: boolean;
}

const wideScene =
  "md:aspect-auto md:min-h-full md:h-80 md:rounded-none md:group-odd/row:rounded-l-[9px] md:group-even/row:order-last md:group-even/row:rounded-r-[9px] lg:h-90";

/** A service with its scene. One whose slug is `#` is announced as coming soon. */
export function ServiceCard({ service, withFeatures = false, wide = false }: ServiceCardProps): ReactElement {
  return (
    <li
      lang={useEnglish()}
      className={`card lift @container flex flex-col ${wide ? "md:grid md:grid-cols-2 print:grid print:grid-cols-2 print:items-center" : ""}`}
    >
      <div className={`card-picture relative aspect-[3/2] max-h-90 w-full rounded-t-[9px] ${wide ? wideScene : ""}`}>
        <Picture scene={service.scene} className="stage absolute inset-0 size-full object-contain p-2" />
      </div>

      <div className="flex grow flex-col p-6 lg:@xl:p-10">
        <div className="flex items-start justify-between gap-4">
          <h3 className="text-title lg:@xl:text-figure">{service.title}</h3>
          <ServiceTooltip service={service} />
        </div>
        <p className="mt-2 grow text-base leading-relaxed text-muted">{service.description}</p>
        {withFeatures && <Checklist items={service.features} className="mt-5 border-t border-line pt-5" />}
        <CardLink href={service.slug === "#" ? "#" : servicePath(service.slug)} subject={service.title} />
      </div>
    </li>
  );
}
