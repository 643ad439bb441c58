import { Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { ContactForm } from "~/web/forms/contact-form";
import { FormLayout } from "~/web/layout/form-layout";
import { useCompany } from "~/web/site-context";
import type { Props, SectionOf } from "../section";

export function InHero({ call }: SectionOf<"contact-form">): ReactNode {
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

export function View(section: Props<"contact-form">): ReactElement {
  return (
    <FormLayout {...section} island="contact">
      <ContactForm />
    </FormLayout>
  );
}
