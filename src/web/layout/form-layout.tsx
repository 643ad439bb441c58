import type { ReactElement, ReactNode } from "react";
import type { SectionOf } from "~/sections/section";
import type { ClosingCopy } from "~/site/field-groups";
import { ActionButton } from "../ui/actions";
import { Checklist } from "../ui/checklist";
import { HelpLinks } from "../ui/help-links";
import { Island } from "../ui/island";
import { ContactDetails } from "./contact-details";

interface FormLayoutProps extends Omit<SectionOf<"contact-form">, "type"> {
  island: "contact" | "quote";
  children: ReactNode;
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
export function FormLayout({
  id,
  island,
  title,
  text,
  features,
  details,
  offer,
  children,
}: FormLayoutProps): ReactElement {
  return (
    <section id={id} className="ground-paper border-line pb-14 max-sm:not-nth-2:border-t sm:pt-10 lg:py-16">
      <div className="wrap grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[minmax(16rem,1fr)_minmax(0,45rem)]">
        <Island
          name={island}
          className="ground-white border-b border-line px-5 py-8 max-sm:-mx-5 sm:rounded-card sm:border sm:p-10 sm:shadow-lift"
        >
          {children}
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
