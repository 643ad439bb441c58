import { ArrowUpRight, Download } from "lucide-react";
import type { ReactElement } from "react";
import type { Action } from "~/site/field-groups";

/** A row of buttons. The first is the amber one. */
export function Actions({ actions, className = "" }: { actions: Action[]; className?: string }): ReactElement | null {
  if (actions.length === 0) return null;
  return (
    <div className={`flex flex-wrap gap-3 max-sm:flex-col print:hidden ${className}`}>
      {actions.map((action, index) => (
        <ActionButton key={action.label} action={action} quiet={index > 0} />
      ))}
    </div>
  );
}

export function ActionButton({ action, quiet = false }: { action: Action; quiet?: boolean }): ReactElement {
  const { label, href, opens } = action;
  return (
    <a
      href={href}
      data-opens={opens}
      className={quiet ? "button button-quiet" : "button"}
      {...(opens === "new-tab" && { target: "_blank", rel: "noopener" })}
      download={opens === "download"}
    >
      {label}
      {opens === "new-tab" && <ArrowUpRight size={18} role="img" aria-label="(opens in a new tab)" />}
      {opens === "download" && <Download size={18} />}
    </a>
  );
}
