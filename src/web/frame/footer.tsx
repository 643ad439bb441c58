import { ArrowUpRight } from "lucide-react";
import type { ReactElement } from "react";
import type { Action } from "~/site/field-groups";
import { useCompany, useDocument, useSite } from "../site-context";
import { Logo } from "./logo";

const linkStyle = "block w-fit py-2.5 hover:text-strong hover:underline lg:py-1.5";

/** By the number of link columns. More than these go under the logo, and wrap. */
const rows = [
  "lg:grid-cols-[3fr_1fr]",
  "lg:grid-cols-[2.5fr_1fr_1fr]",
  "lg:grid-cols-[2fr_1fr_1fr_1.2fr]",
  "lg:grid-cols-[1.7fr_1.1fr_1fr_1fr_1.4fr]",
  "lg:grid-cols-[1.6fr_1fr_1fr_1fr_1fr_1.4fr]",
];

export function Footer(): ReactElement {
  const { footerColumns, footerContactTitle, footerNotices } = useDocument("navigation");
  const company = useCompany();
  const oneRow = rows[footerColumns.length];
  const ownPages = useSite().pages.flatMap(({ path, meta, placement }) =>
    placement.type === "page" && placement.footer === "yes" ? { label: meta.title, href: path } : [],
  );
  return (
    <footer className="ground-ink border-t border-line text-small print:hidden">
      <div
        className={`wrap grid grid-cols-2 gap-x-6 gap-y-10 py-14 md:grid-cols-4 lg:py-20 ${oneRow ?? "lg:grid-cols-5"}`}
      >
        <div className={`col-span-full lg:-mt-3 ${oneRow ? "lg:col-span-1" : ""}`}>
          <Logo />
          <p className="mt-3 max-w-68 text-muted">{company.blurb}</p>
          <a
            href={company.social.url}
            rel="noopener"
            className="mt-2 inline-flex min-h-11 items-center gap-1 font-semibold text-accent hover:underline"
          >
            {company.social.label} <ArrowUpRight size={16} />
          </a>
        </div>
        {footerColumns.map(({ title, links }) => (
          <div key={title}>
            <h2 className="eyebrow mb-3">{title}</h2>
            <LinkList links={links} />
          </div>
        ))}
        <div className="max-[24rem]:col-span-full">
          <h2 className="eyebrow mb-3">{footerContactTitle}</h2>
          <address className="text-muted not-italic">
            <a href={company.phoneHref} className={`${linkStyle} font-semibold text-strong`}>
              {company.phone}
            </a>
            <a href={company.emailHref} className={`${linkStyle} wrap-anywhere`}>
              {company.email}
            </a>
            <a href={company.mapHref} rel="noopener" className={linkStyle}>
              {company.address.street} <span className="block">{company.cityLine}</span>
            </a>
          </address>
        </div>
      </div>
      <div className="border-t border-line">
        <div className="wrap flex flex-wrap items-center justify-between gap-x-8 gap-y-2 py-6 text-sm text-muted">
          <p>
            {`© ${new Date().getFullYear()} ${company.name.replace(/\.$/, "")}. All rights reserved.`}
            {company.licenseNumber && ` Florida license ${company.licenseNumber}.`}
          </p>
          <LinkList links={[...ownPages, ...footerNotices]} className="flex flex-wrap gap-x-6" />
        </div>
      </div>
    </footer>
  );
}

function LinkList({ links, className = "" }: { links: Action[]; className?: string }): ReactElement {
  return (
    <ul className={`text-muted ${className}`}>
      {links.map(({ label, href }) => (
        <li key={label}>
          <a href={href} className={linkStyle}>
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
