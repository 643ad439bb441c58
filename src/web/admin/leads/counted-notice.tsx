import { X } from "lucide-react";
import type { ReactElement } from "react";
import { readableDay } from "~/domain/calendar";
import { adjustLocation } from "../desk-location";
import type { Counted } from "../results/figure";
import { facetLabels, keyLabel } from "../results/result-words";
import { ActionButton } from "../ui/action-button";

/** Says that the list holds only the leads behind a figure in Results. */
export function CountedNotice({ counted: { from, to, by, key } }: { counted: Counted }): ReactElement {
  const days = [...new Set([from, to])].flatMap((day) => (day ? readableDay(day) : [])).join(" to ");
  return (
    <div className="mb-3 flex items-center justify-between gap-3 rounded-md bg-sky/20 py-1.5 pr-1.5 pl-4">
      <p className="min-w-0 wrap-anywhere">
        <strong>As counted in Results:</strong> {days}
        {by && key && `. ${facetLabels[by]}: ${by === "form" ? key : keyLabel(by, key)}`}
      </p>
      <ActionButton icon={X} onClick={() => adjustLocation({ from: "", to: "", by: undefined, key: "" })}>
        Clear
      </ActionButton>
    </div>
  );
}
