import type { Action } from "~/site/field-groups";
import type { IconName } from "~/site/icons";
import { servicePath } from "~/site/paths";
import { industriesOf, mainServices } from "~/site/site";
import { useDocument, useSite } from "../site-context";
import { currentness } from "./current-link";

export interface MenuLink extends Action {
  hint: string;
  icon: IconName;
  current?: ReturnType<typeof currentness>;
}

/** The header's links, with the services and industries filled into their menus. */
export function useNavigation(currentPath: string): (Action & { menu?: MenuLink[] })[] {
  const site = useSite();
  const { securityServices } = useDocument("shared");
  const isUnderCybersecurity = securityServices.some((slug) => servicePath(slug) === currentPath);
  const currentOf = (slug: string): MenuLink["current"] =>
    currentness(servicePath(slug), currentPath) ??
    (slug === site.links.service("cybersecurity") && isUnderCybersecurity ? "true" : undefined);
  const menus = {
    services: mainServices(site).map(({ title, slug, tooltip, icon }) => ({
      label: title,
      href: servicePath(slug),
      hint: tooltip,
      current: currentOf(slug),
      icon,
    })),
    industries: industriesOf(site).map(({ title, href, description, icon }) => ({
      label: title,
      href,
      hint: description,
      icon,
    })),
  };
  return useDocument("navigation").header.map(({ menu, ...link }) => ({
    ...link,
    menu: menu && menus[menu].length > 0 ? menus[menu] : undefined,
  }));
}
