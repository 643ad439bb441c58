import type { ReactElement } from "react";
import type { ClosingCopy } from "~/site/field-groups";
import { useCompany, useDocument, usePreselecting } from "../site-context";
import { Actions } from "../ui/actions";
import { HelpLinks } from "../ui/help-links";

export function ClosingCall({
  id,
  lang,
  title,
  text,
  actions,
}: ClosingCopy & { id: string; lang?: string }): ReactElement {
  const labels = useDocument("labels");
  const company = useCompany();
  const preselecting = usePreselecting(actions);
  return (
    <section id={id} lang={lang} data-reveal="" className="ground-ink bg-deep py-14 lg:py-22 print:hidden">
      <div className="wrap grid grid-cols-1 items-center gap-x-20 gap-y-8 xl:grid-cols-[1fr_auto]">
        <div>
          <h2 className="max-w-2xl text-heading">{title}</h2>
          <p className="mt-4 max-w-2xl text-muted">{text}</p>
          <HelpLinks className="mt-2 -mb-2.5" />
        </div>
        <div>
          <Actions actions={preselecting} />
          <p className="mt-4 text-small text-muted max-sm:text-center">
            {labels.orCall}{" "}
            <a href={company.phoneHref} className="inline-link py-3 font-semibold whitespace-nowrap">
              {company.phone}
            </a>
          </p>
        </div>
      </div>
    </section>
  );
}
