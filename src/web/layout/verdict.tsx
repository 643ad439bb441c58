import { Check, X } from "lucide-react";
import type { ReactElement } from "react";

/** The outcome of a check on a sample sheet. */
export function Verdict({ good, label }: { good: boolean; label: string }): ReactElement {
  const Icon = good ? Check : X;
  return (
    <span
      className={`inline-flex shrink-0 items-center justify-end gap-x-1 max-xs:flex-wrap align-middle text-sm font-semibold ${good ? "text-success" : "text-danger"}`}
    >
      <Icon size={16} strokeWidth={2.5} />
      {label}
    </span>
  );
}
