import type { ReactElement } from "react";
import type { Props } from "../section";

const strips: Record<number, string> = {
  2: "grid-cols-2",
  3: "max-sm:*:border-l-0 max-sm:*:pl-0 sm:grid-cols-3",
  4: "grid-cols-2 not-print:max-lg:*:odd:border-l-0 not-print:max-lg:*:odd:pl-0 lg:grid-cols-4 print:grid-cols-4",
};

/** A strip of large numerals, usually straight under the hero. More than four stand in rows, without rules. */
export function View({ id, ground, items }: Props<"figures">): ReactElement {
  const layout =
    strips[items.length] ??
    `grid-cols-2 gap-x-7 py-3 *:border-l-0 *:pl-0! ${items.length === 5 ? "lg:grid-cols-5" : "md:grid-cols-3"}`;
  return (
    <div id={id} className={`ground-${ground} border-t border-line`}>
      <ul className={`wrap grid ${layout}`}>
        {items.map(({ value, label }) => (
          <li
            key={label}
            className="border-l border-line py-5 pl-5 text-small leading-snug text-muted first:border-l-0 first:pl-0 lg:py-7 lg:pl-7"
          >
            <strong className="mb-1 block text-figure font-bold text-strong">{value}</strong> {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
