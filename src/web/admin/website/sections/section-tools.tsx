import { type ReactNode, useEffect, useRef, useState } from "react";
import { kindLabel } from "~/sections/section";
import { Tool } from "../fields/form-parts";
import type { SectionEditing } from "./use-sections";

interface SectionToolsProps {
  page: Document;
  /** 0 while the preview is out of sight. */
  scale: number;
  editing: SectionEditing;
}

/** The tools of the section that was last pointed at. They ride on its top edge, or the header's, while it is in view. */
export function SectionTools({ page, scale, editing }: SectionToolsProps): ReactNode {
  const { sections, spot, actionsAt } = editing;
  const [pointed, setPointed] = useState<string>();
  const [, setScroll] = useState(0);
  const followed = useRef<typeof spot>(undefined);
  const ids = sections.map(({ id }) => id).join(" ");

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function point({ target }: Event): void {
      setPointed(ids.split(" ").find((id) => page.getElementById(id)?.contains(target as Node)));
    }
    for (const name of ["pointermove", "pointerdown"]) page.addEventListener(name, point, { signal });
    page.addEventListener("scroll", () => setScroll(page.documentElement.scrollTop), { signal });
    // Each new version of the page shows the spot, until the owner looks elsewhere.
    for (const name of ["wheel", "pointerdown", "keydown"])
      page.addEventListener(name, () => (followed.current = spot), { signal, passive: true });
    const section = spot && spot !== followed.current && scale > 0 && page.getElementById(spot.id);
    if (section) {
      page.defaultView?.scrollBy({
        top: section.getBoundingClientRect().top - headerHeight(page),
        behavior: "instant",
      });
      setPointed(spot.id);
    }
    return () => listening.abort();
  }, [page, ids, spot, scale]);

  const index = sections.findIndex(({ id }) => id === pointed);
  const section = sections[index];
  const box = section && page.getElementById(section.id)?.getBoundingClientRect();
  const top = Math.max(box?.top ?? 0, headerHeight(page));
  if (!section || !box || box.bottom < top + 40) return null;
  return (
    <fieldset
      aria-label="Section in the preview"
      style={{ top: top * scale + 6 }}
      className="ground-white absolute left-1/2 flex w-max -translate-x-1/2 items-center rounded-md border border-edge px-2 shadow-lift"
    >
      <span className="mr-2 border-r border-line pr-3 pl-1 text-sm font-semibold max-sm:hidden">
        {kindLabel(section)}
      </span>
      {actionsAt(index).map((action, place) => (
        <Tool key={place} {...action} />
      ))}
    </fieldset>
  );
}

const headerHeight = (page: Document): number => page.querySelector("header")?.offsetHeight ?? 0;
