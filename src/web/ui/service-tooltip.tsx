import { type ReactElement, useId } from "react";
import type { Service } from "~/site/schemas/page";
import { Icon } from "./icon";

/** A service's icon, which shows its one-line summary on hover, focus or tap. */
export function ServiceTooltip({ service }: { service: Service }): ReactElement {
  const id = useId();
  return (
    <span className="tooltip relative z-10 -m-2.5 shrink-0">
      <button
        type="button"
        aria-label={`${service.title} in brief`}
        aria-describedby={id}
        className="grid size-11 cursor-help place-items-center text-accent"
      >
        <Icon name={service.icon} size={24} strokeWidth={1.75} />
      </button>
      <span
        id={id}
        role="tooltip"
        className="tooltip-text ground-ink absolute right-0 bottom-full w-max max-w-60 rounded-md border border-edge px-3 py-1.5 text-sm"
      >
        {service.tooltip}
      </span>
    </span>
  );
}
