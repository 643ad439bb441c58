import { type ReactElement, type ReactNode, useEffect, useRef } from "react";

interface SectionHeaderProps {
  title: string;
  /** Shown small, beside the title. */
  note?: string;
  actions?: ReactNode;
}

export function SectionHeader({ title, note, actions }: SectionHeaderProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // What held the focus, such as the password field, is gone.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div className="ground-white">
      <div className="wrap flex flex-wrap items-center min-h-14 gap-x-2 gap-y-1 pt-3">
        <h1 ref={heading} tabIndex={-1} className="text-title outline-none max-sm:grow">
          {title}
        </h1>
        <p className="min-w-0 grow text-[0.8125rem] text-muted max-sm:order-last max-sm:w-full max-sm:empty:hidden sm:basis-0 sm:pt-1 sm:pl-2">
          {note}
        </p>
        {actions}
      </div>
    </div>
  );
}

/** A section of the panel that is a header over cards. */
export function SectionPage({ children, ...header }: SectionHeaderProps & { children: ReactNode }): ReactElement {
  return (
    <>
      <div className="ground-white border-b border-line pb-3">
        <SectionHeader {...header} />
      </div>
      <div className="ground-paper grow pt-6 pb-12">
        <div className="wrap grid grid-cols-1 items-start gap-4 lg:grid-cols-2">{children}</div>
      </div>
    </>
  );
}
