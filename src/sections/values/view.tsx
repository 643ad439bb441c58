import type { ReactElement } from "react";
import type { Props } from "../section";

export function View({ proofLabel, items }: Props<"values">): ReactElement {
  return (
    <ul className="stagger border-t-2 border-strong">
      {items.map(({ title, description, proof }) => (
        <li
          key={title}
          className="grid grid-cols-1 items-center gap-x-12 gap-y-3 border-b border-line py-7 last:border-0 last:pb-0 md:grid-cols-2 lg:grid-cols-[4fr_5fr_4fr]"
        >
          <h3 className="text-figure md:max-lg:col-span-2">{title}</h3>
          <p className="text-muted">{description}</p>
          <p className="card px-5 py-4 text-small font-semibold">
            <span className="eyebrow mb-1 block">{proofLabel}</span> {proof}
          </p>
        </li>
      ))}
    </ul>
  );
}
