import type { ReactElement, ReactNode } from "react";

interface RowProps {
  title: ReactNode;
  detail?: ReactNode;
  /** The row's controls. */
  children?: ReactNode;
}

/** One line of a panel's list: what it is, and what can be done with it. */
export function Row({ title, detail, children }: RowProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center gap-2 border-t border-line py-3 last:pb-0 max-sm:[&>.button]:px-2.5 sm:gap-x-3">
      <div className="min-w-0 grow basis-56 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1 font-semibold">{title}</p>
        <p className="text-sm text-muted">{detail}</p>
      </div>
      {children}
    </li>
  );
}
