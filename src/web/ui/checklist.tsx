import type { ReactElement } from "react";

export function Checklist({ items, className = "" }: { items: string[]; className?: string }): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <ul className={`checklist grid content-start gap-x-8 gap-y-2 text-small ${className}`}>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
