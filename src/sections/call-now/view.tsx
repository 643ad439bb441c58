import { Phone } from "lucide-react";
import type { ReactElement } from "react";
import { useCompany } from "~/web/site-context";
import { ActionButton } from "~/web/ui/actions";
import type { SectionOf } from "../section";

export { PrintedSheet as View } from "./printed-sheet";

export function InHero({ id, label, alternative, hours }: SectionOf<"call-now">): ReactElement {
  const { phone, phoneHref } = useCompany();
  return (
    <div id={id} className="mt-7 grid max-w-md gap-3">
      <a
        href={phoneHref}
        className="button min-h-20 gap-3 px-3 text-[clamp(1.375rem,7vw,2.25rem)] font-bold tracking-tight"
      >
        <Phone className="size-[0.9em] shrink-0" />
        {`${label} ${phone}`}
      </a>
      {alternative && <ActionButton action={alternative} quiet />}
      <p className="mt-1 text-small text-muted">{hours}</p>
    </div>
  );
}
