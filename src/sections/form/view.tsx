import { Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { dayIn } from "~/domain/calendar";
import type { ClosingCopy } from "~/site/field-groups";
import { type Form, forVisitors } from "~/site/forms";
import { VisitorsForm } from "~/web/forms/visitors-form";
import { ContactDetails } from "~/web/layout/contact-details";
import { useCompany, useSite } from "~/web/site-context";
import { ActionButton } from "~/web/ui/actions";
import { Checklist } from "~/web/ui/checklist";
import { HelpLinks } from "~/web/ui/help-links";
import { Island } from "~/web/ui/island";
import type { Props, SectionOf } from "../section";

export function InHero({ call }: SectionOf<"form">): ReactNode {
  const company = useCompany();
  return (
    call && (
      <a
        href={company.phoneHref}
        className="mt-2 -mb-3 inline-flex min-h-11 items-center gap-2 font-semibold text-accent lg:hidden"
      >
        <Phone size={18} />
        {` ${call} `}
        {company.phone}
      </a>
    )
  );
}

function Offer({ title, text, actions }: ClosingCopy): ReactElement {
  return (
    <div className="ground-ink mt-6 grid justify-items-start rounded-card bg-deep p-6 print:hidden">
      <h3 className="text-lg leading-snug">{title}</h3>
      <p className="mt-1.5 mb-5 text-small text-muted">{text}</p>
      {actions.map((action) => (
        <ActionButton key={action.label} action={action} quiet />
      ))}
    </div>
  );
}

/** It does not fade in: a toast inside an animated parent would be placed against that parent, not the screen. */
export function View({ id, form: slug, title, text, features, details, offer }: Props<"form">): ReactElement {
  const { forms, services, company } = useSite();
  const form = forVisitors(forms.find((form) => form.slug === slug) as Form, services);
  if (form.closesOn && form.closesOn < dayIn(company.timeZone)) form.closed = true;
  return (
    <section id={id} className="ground-paper border-line pb-14 max-sm:not-nth-2:border-t sm:pt-10 lg:py-16">
      <div className="wrap grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[minmax(16rem,1fr)_minmax(0,45rem)]">
        <Island
          name="form"
          form={form}
          className="ground-white border-b border-line px-5 py-8 max-sm:-mx-5 sm:rounded-card sm:border sm:p-10 sm:shadow-lift"
        >
          <VisitorsForm />
        </Island>
        <div className="lg:sticky lg:top-28 lg:order-first lg:pt-10">
          <h2 className="text-figure">{title}</h2>
          {text && <p className="mt-3 text-muted">{text}</p>}
          {features && <Checklist items={features} className="mt-5 gap-y-3" />}
          <ContactDetails
            show={details === "all" ? ["phone", "email", "hours", "social"] : ["phone", "email"]}
            className="mt-7"
          />
          {offer && <Offer {...offer} />}
          {(offer || details === "all") && <HelpLinks className="mt-3" />}
        </div>
      </div>
    </section>
  );
}
