// How a component that the server renders reads the content.

import { createContext, use } from "react";
import type { CompanyDetails } from "~/site/company";
import type { Action } from "~/site/field-groups";
import { type Language, labelsIn, words } from "~/site/languages";
import type { Page } from "~/site/pages";
import { paths } from "~/site/paths";
import type { DocumentId, Documents, SpecialPages } from "~/site/schemas";
import type { Service } from "~/site/schemas/page";
import { pageById, type Site, serviceBySlug } from "~/site/site";

export const SiteContext = createContext<Site | undefined>(undefined);

/** Of the page's own part. The header and the footer stay English. */
export const LanguageContext = createContext<Language>("en");

export function useSite(): Site {
  return use(SiteContext) as Site;
}

export function useDocument<Id extends DocumentId>(id: Id): Documents[Id] {
  const { documents } = useSite();
  return id === "labels" ? (labelsIn(documents, use(LanguageContext)) as Documents[Id]) : documents[id];
}

export function useWords(): (typeof words)[Language] {
  return words[use(LanguageContext)];
}

/** The `lang` for words that come from the rest of the site. They need none where all around them is English too. */
export function useEnglish(): string | undefined {
  return use(LanguageContext) === "en" ? undefined : words.en.tag;
}

export function useCompany(): CompanyDetails {
  return useSite().company;
}

/** The company without a preview's marks, for placeholders, which may stand in an address. */
export function useDetails(): CompanyDetails {
  return useSite().details;
}

export function useServices(slugs: string[]): Service[] {
  const site = useSite();
  return slugs.map((slug) => serviceBySlug(site, slug));
}

/** Only articles and their list ask, and those are not drawn without it. */
export function useBlog(): Page & SpecialPages["page.blog"] {
  return pageById(useSite(), "page.blog") as Page & SpecialPages["page.blog"];
}

interface PageInView {
  page: Page;
  variant?: string;
}

export const PageContext = createContext<PageInView | undefined>(undefined);

/** The page that a section stands on. */
export function usePage(): PageInView {
  return use(PageContext) as PageInView;
}

/** On a service's page, the buttons that lead to the contact form tick that service there. */
export function usePreselecting<Actions extends Action[] | undefined>(actions: Actions): Actions {
  const contact = useSite().links.follow(paths.contact);
  const { placement, address } = usePage().page;
  const ticking = (action: Action): Action =>
    placement.type === "service" && action.href === contact
      ? { ...action, href: `${contact}?service=${address}` }
      : action;
  return actions?.map(ticking) as Actions;
}
