import type { ReactElement } from "react";
import type { Fact } from "~/site/field-groups";

export function FactSheet({ facts, className = "" }: { facts: Fact[]; className?: string }): ReactElement | null {
  if (facts.length === 0) return null;
  return (
    <dl className={`divide-y divide-line border-t border-line text-small ${className}`}>
      {facts.map(({ label, value }) => (
        <div
          key={label}
          className="grid grid-cols-[6rem_minmax(0,1fr)] gap-4 py-3 sm:grid-cols-[8rem_minmax(0,1fr)] print:py-1.5"
        >
          <dt className="text-muted">{label}</dt>
          <dd className="font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
