import { findAll, on } from "./dom";

const tooltipSkipDelayMs = 300;

/** CSS opens these on hover. Escape must close them without the pointer having to move (WCAG 1.4.13). */
function dismissOnEscape(element: HTMLElement): void {
  on(self, "keydown", ({ key }) => {
    if (key === "Escape" && element.matches(":hover, :focus-within")) element.dataset.dismissed = "";
  });
  for (const type of ["pointerenter", "focusin"] as const) on(element, type, () => delete element.dataset.dismissed);
}

export function enhanceMenus(): void {
  const menus = findAll(".menu");
  for (const menu of menus) {
    const toggle = menu.querySelector("button") as HTMLButtonElement;
    const setOpen = (open: boolean): void => {
      toggle.ariaExpanded = String(open);
      menu.toggleAttribute("data-dismissed", !open);
    };
    on(menu, "keydown", ({ key }) => {
      if (key !== "Escape") return;
      toggle.focus();
      setOpen(false);
    });
    on(menu, "focusout", ({ relatedTarget }) => {
      if (relatedTarget && !menu.contains(relatedTarget as Node)) setOpen(false);
    });
    on(self, "click", ({ target }) => setOpen(toggle.contains(target as Node) && toggle.ariaExpanded !== "true"));
    for (const other of menus) if (other !== menu) on(other, "pointerenter", () => setOpen(false));
    dismissOnEscape(menu);
  }
}

export function enhanceDrawer(): void {
  const [drawer] = findAll("#drawer") as HTMLDialogElement[];
  if (!drawer) return;
  for (const button of findAll("[commandfor=drawer]"))
    on(button, "click", (event) => {
      event.preventDefault();
      drawer.showModal();
    });
  // The backdrop counts as the dialog itself. A link may lead to an anchor on this very page.
  on(drawer, "click", ({ target }) => {
    if (target === drawer || (target as Element).closest("a")) drawer.close();
  });
}

export function enhanceTooltips(): void {
  let lastShownAt = -Infinity;
  for (const tooltip of findAll(".tooltip")) {
    dismissOnEscape(tooltip);
    on(tooltip, "pointerenter", ({ timeStamp }) => {
      tooltip.style.setProperty("--tooltip-delay", timeStamp - lastShownAt < tooltipSkipDelayMs ? "0s" : null);
      tooltip.ontransitionend = () => {
        on(
          tooltip,
          "pointerleave",
          (left) => {
            lastShownAt = left.timeStamp;
          },
          { once: true },
        );
      };
    });
  }
}
