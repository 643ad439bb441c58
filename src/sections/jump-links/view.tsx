import { ArrowDown } from "lucide-react";
import type { ReactElement } from "react";
import type { Props } from "../section";

export function View({ id, ground, label, items }: Props<"jump-links">): ReactElement {
  return (
    <nav id={id} aria-label={label} className={`ground-${ground} border-t border-line print:hidden`}>
      <ul className="wrap grid grid-cols-2 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        {items.map(({ label, href }) => (
          <li
            key={href}
            className="border-l border-line pl-5 first:border-l-0 first:pl-0 max-md:odd:border-l-0 max-md:odd:pl-0 lg:pl-7"
          >
            <a
              href={href}
              className="flex items-center gap-2.5 py-4 font-semibold hover:underline lg:py-6 lg:text-title"
            >
              {label} <ArrowDown size={18} className="shrink-0 text-accent" />
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
