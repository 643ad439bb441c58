import { Clock, type LucideIcon, Mail, Phone, Users } from "lucide-react";
import type { ReactElement } from "react";
import { useCompany, useDocument } from "../site-context";

interface Detail {
  icon: LucideIcon;
  label: string;
  value: string;
  href?: string;
}

export function ContactDetails({
  show,
  className = "",
}: {
  show: ("phone" | "email" | "hours" | "social")[];
  className?: string;
}): ReactElement {
  const labels = useDocument("labels");
  const company = useCompany();
  const details = {
    phone: { icon: Phone, label: labels.phone, value: company.phone, href: company.phoneHref },
    email: { icon: Mail, label: labels.email, value: company.email, href: company.emailHref },
    hours: { icon: Clock, label: labels.businessHours, value: company.businessHours },
    social: { icon: Users, label: company.social.label, value: labels.socialLink, href: company.social.url },
  } satisfies Record<string, Detail>;
  return (
    <ul className={`grid gap-x-10 ${className}`}>
      {show.map((name) => {
        const { icon: Icon, label, value, href }: Detail = details[name];
        return (
          <li key={name} className="relative flex items-center gap-4 border-t border-line py-4.5">
            <Icon size={26} strokeWidth={1.6} className="shrink-0 text-accent" />
            <p className="min-w-0 text-lg leading-snug font-semibold">
              <span className="block text-sm font-normal text-muted">{label}</span>
              {href ? (
                <a href={href} rel="noopener" className="card-link hover:text-accent hover:underline">
                  {value}
                </a>
              ) : (
                value
              )}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
