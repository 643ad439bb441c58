import type { ReactElement, ReactNode } from "react";
import { firstOf } from "~/sections/section";
import type { VisitorForm } from "~/site/forms";
import { paths } from "~/site/paths";
import { IslandContext, type IslandData } from "../client/island-data";
import { useEnglish, useSite } from "../site-context";

export type IslandName = "form" | "newsletter" | "admin";

/**
 * Marks the part of a page that React takes over in the browser. `islands/<name>.island.tsx` must hydrate the same
 * element. Ids inside must be fixed: `useId` counts from the root, which differs between server and browser.
 */
export function Island({
  name,
  form,
  alone,
  className,
  children,
}: {
  name: IslandName;
  form?: VisitorForm;
  /** Its page is the only one, so it names no other. */
  alone?: boolean;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const site = useSite();
  const { phone, phoneHref, email, emailHref, timeZone, bookingPage } = site.company;
  const data: IslandData = {
    company: { name: site.company.name, phone, phoneHref, email, emailHref, timeZone, bookingPage },
    logo: name === "admin" ? site.logo : undefined,
    services:
      form?.slug === "contact" && !alone
        ? site.services.map(({ slug, title, contactChoice }) => ({ slug, title, contactChoice }))
        : [],
    form,
    forms: site.documents.forms,
    privacyPath: alone ? undefined : site.links.follow(paths.privacy),
    thanksPath: alone ? undefined : site.pages.find(({ sections }) => firstOf(sections, "quote-receipt"))?.path,
  };
  return (
    <div lang={useEnglish()} data-island={name} data-content={JSON.stringify(data)} className={className}>
      <IslandContext value={data}>{children}</IslandContext>
    </div>
  );
}
