import { createContext, use } from "react";
import type { CompanyDetails } from "~/site/company";
import type { VisitorForm } from "~/site/forms";
import type { Logo } from "~/site/logo";
import type { Documents } from "~/site/schemas";
import type { Service } from "~/site/schemas/page";

/** The part of the site's content that a form or the desk needs. It travels in the page, as JSON. */
export interface IslandData {
  company: Pick<CompanyDetails, "name" | "phone" | "phoneHref" | "email" | "emailHref" | "timeZone" | "bookingPage">;
  /** For the admin panel's bar. */
  logo?: Logo;
  services: Pick<Service, "slug" | "title" | "contactChoice">[];
  form?: VisitorForm;
  forms: Documents["forms"];
  /** Each of these pages may be off the site. */
  privacyPath?: string;
  thanksPath?: string;
}

/** In the browser only. On the server, `Island` provides it. */
export const pageData: IslandData = import.meta.env.SSR
  ? undefined
  : JSON.parse(String(document.querySelector<HTMLElement>("[data-island]")?.dataset.content));

export const IslandContext = createContext(pageData);

export function useIslandData(): IslandData {
  return use(IslandContext);
}
