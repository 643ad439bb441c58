import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useDeskLocation } from "../desk-location";

interface PanelProps {
  title: string;
  /** Shown beside the title. */
  aside?: ReactNode;
  /** Takes the whole row of a two-column page. */
  wide?: boolean;
  children: ReactNode;
}

export function Panel({ title, aside, wide, children }: PanelProps): ReactElement {
  const panel = useRef<HTMLElement>(null);
  const sought = useDeskLocation().panel === title;
  useEffect(() => {
    if (sought) panel.current?.focus();
  }, [sought]);
  return (
    <section
      ref={panel}
      tabIndex={sought ? -1 : undefined}
      aria-label={title}
      className={`card min-w-0 scroll-mt-4 p-5 sm:p-7 ${wide ? "col-span-full" : ""}`}
    >
      <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h2 className="text-title">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/** Keeps a long list from stretching its panel. */
export function ScrollBox({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section aria-label={label} tabIndex={0} className="relative -m-2 max-h-104 overflow-y-auto p-2">
      {children}
    </section>
  );
}
