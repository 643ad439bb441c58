import type { ReactElement } from "react";
import type { Action } from "~/site/field-groups";
import { useWords } from "../site-context";

export function Breadcrumbs({ trail, current }: { trail: Action[]; current: string }): ReactElement {
  return (
    <nav aria-label={useWords().breadcrumb} className="text-sm text-muted print:hidden">
      <ol className="py-3 *:inline">
        {trail.map(({ label, href }) => (
          <li key={href}>
            <a href={href} className="py-3 hover:text-strong hover:underline">
              {label}
            </a>
            <span aria-hidden="true" className="mr-1 ml-2">
              /
            </span>{" "}
          </li>
        ))}
        <li aria-current="page">{current}</li>
      </ol>
    </nav>
  );
}
