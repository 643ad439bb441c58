import { Menu, X } from "lucide-react";
import type { ReactElement } from "react";
import { useCompany, useDocument } from "../site-context";
import { HelpLinks } from "../ui/help-links";
import { currentness } from "./current-link";
import { useNavigation } from "./use-navigation";

// Lets current browsers open the drawer before, or without, the site's script.
const opensDrawer = { commandfor: "drawer", command: "show-modal" };

export function Drawer({ currentPath, buttonClass }: { currentPath: string; buttonClass: string }): ReactElement {
  const navigation = useNavigation(currentPath);
  const { drawerButton } = useDocument("navigation");
  const company = useCompany();
  return (
    <>
      <button
        type="button"
        {...opensDrawer}
        aria-label="Open menu"
        aria-haspopup="dialog"
        className={`-mr-2.5 grid size-11 shrink-0 place-items-center ${buttonClass} print:hidden`}
      >
        <Menu />
      </button>
      <dialog
        id="drawer"
        aria-label="Menu"
        className="drawer ground-ink ml-auto h-dvh max-h-none w-88 max-w-[88vw] flex-col border-l border-line backdrop:bg-ink/70 open:flex"
      >
        <form
          method="dialog"
          className="flex h-16 shrink-0 items-center justify-between border-b border-line pr-2.5 pl-6"
        >
          <a href={company.phoneHref} className="py-2.5 font-semibold text-accent">
            {company.phone}
          </a>
          <button type="submit" aria-label="Close menu" className="grid size-11 place-items-center">
            <X />
          </button>
        </form>
        <nav aria-label="Site" className="grow overflow-y-auto overscroll-contain py-3 pr-3 pl-6">
          <ul>
            {navigation.map(({ label, href, menu }) => (
              <li key={href}>
                <a
                  href={href}
                  aria-current={currentness(href, currentPath)}
                  className="block py-2.5 text-lg font-semibold aria-[current]:text-signal"
                >
                  {label}
                </a>
                {menu && (
                  <ul className="mb-2 grid grid-cols-[auto_auto] gap-x-4 border-l border-line pl-4 text-small leading-tight text-muted max-xs:grid-cols-1">
                    {menu.map((link) => (
                      <li key={link.href}>
                        <a
                          href={link.href}
                          aria-current={link.current}
                          className="flex min-h-11 items-center py-1.5 decoration-signal decoration-2 underline-offset-4 aria-[current]:text-strong aria-[current]:underline"
                        >
                          {link.label}
                        </a>
                      </li>
                    ))}
                  </ul>
                )}
              </li>
            ))}
          </ul>
        </nav>
        <div className="grid border-t border-line p-5 pt-1">
          <HelpLinks className="mb-1 justify-between gap-x-3!" />
          {drawerButton && (
            <a href={drawerButton.href} data-opens={drawerButton.opens} className="button">
              {drawerButton.label}
            </a>
          )}
        </div>
      </dialog>
    </>
  );
}
