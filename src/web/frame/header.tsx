import { ChevronDown, Phone } from "lucide-react";
import type { ReactElement } from "react";
import { useDocument, useSite } from "../site-context";
import { currentness } from "./current-link";
import { Drawer } from "./drawer";
import { headerFit } from "./header-fit";
import { Logo } from "./logo";
import { MenuIcon } from "./menu-icon";
import { type MenuLink, useNavigation } from "./use-navigation";

export function Header({ currentPath }: { currentPath: string }): ReactElement {
  const navigation = useNavigation(currentPath);
  const { headerButton } = useDocument("navigation");
  const site = useSite();
  const { phone, phoneHref } = site.company;
  const fit = headerFit(site);
  return (
    <header className="ground-ink sticky top-0 z-40 border-b border-line print:static">
      <div className="wrap flex min-h-16 items-center sm:gap-2 xl:gap-4 lg:h-[calc(var(--spacing-header)-1px)]">
        <div className="min-w-0 grow">
          <Logo />
        </div>
        <nav aria-label="Main" className={`hidden h-full shrink-0 xl:mr-6 ${fit.links} print:hidden`}>
          <ul className="flex h-full gap-4 text-small font-medium xl:gap-7">
            {navigation.map(({ label, href, menu }, index) => (
              <li key={label + href} className={`relative flex items-center ${menu ? "menu -mr-2" : ""}`}>
                <a
                  href={href}
                  aria-current={currentness(href, currentPath)}
                  className="py-3 decoration-signal decoration-2 underline-offset-10 hover:text-accent aria-[current]:underline"
                >
                  {label}
                </a>
                {menu && <Dropdown label={label} links={menu} isLast={index === navigation.length - 1} />}
              </li>
            ))}
          </ul>
        </nav>
        <a
          href={phoneHref}
          aria-label={`Call ${phone}`}
          className="flex h-11 min-w-11 shrink-0 items-center justify-center gap-2 text-small font-semibold text-accent hover:underline print:hidden"
        >
          <Phone size={20} />
          <span className={`hidden pr-3 ${fit.number}`}>{phone}</span>
        </a>
        {headerButton && (
          <a
            href={headerButton.href}
            data-opens={headerButton.opens}
            className="button button-small max-w-56 shrink-0 max-sm:hidden print:hidden"
          >
            {headerButton.label}
          </a>
        )}
        <Drawer currentPath={currentPath} buttonClass={fit.drawerButton} />
      </div>
    </header>
  );
}

function Dropdown({ label, links, isLast }: { label: string; links: MenuLink[]; isLast: boolean }): ReactElement {
  return (
    <>
      <button
        type="button"
        aria-expanded="false"
        aria-label={`${label} menu`}
        className="menu-toggle grid h-11 w-7 place-items-center text-muted aria-expanded:rotate-180"
      >
        <ChevronDown size={16} />
      </button>
      <ul
        className={`menu-panel ground-white absolute top-full max-h-[80dvh] w-88 overflow-y-auto rounded-b-card border border-line p-2 shadow-lift ${isLast ? "-right-6" : "-left-6"}`}
      >
        {links.map((link) => (
          <li key={link.href}>
            <a
              href={link.href}
              aria-current={link.current}
              className="flex items-center gap-4 rounded-md px-4 py-2.5 -outline-offset-2 hover:bg-paper aria-[current]:text-accent"
            >
              <MenuIcon name={link.icon} />
              <span className="font-semibold">
                {link.label} <span className="block text-sm font-normal text-muted">{link.hint}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
