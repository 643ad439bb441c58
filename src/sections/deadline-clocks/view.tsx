import type { ReactElement } from "react";
import { useDocument } from "~/web/site-context";
import type { Props } from "../section";

/** Dials with a tick for each hour of the longest deadline. The shortest is amber. */
export function View({ deadlines }: Props<"deadline-clocks">): ReactElement {
  const labels = useDocument("labels");
  const dialHours = Math.max(...deadlines.map(({ hours }) => hours));
  const ticks = Array.from({ length: dialHours }, (_, hour) => hour);
  return (
    <ul className="ground-ink grid grid-cols-2 gap-5 rounded-card p-6 sm:gap-10 sm:p-10">
      {deadlines.map(({ hours, label }) => (
        <li key={label} className="text-center text-small text-muted">
          <div className="relative mx-auto mb-4 grid aspect-square max-w-52 place-content-center">
            <svg viewBox="-50 -50 100 100" aria-hidden="true" className="absolute inset-0">
              {ticks.map((hour) => (
                <path
                  key={hour}
                  d="M0-49v9"
                  strokeWidth="2.6"
                  transform={`rotate(${(hour * 360) / dialHours})`}
                  className={hour >= hours ? "stroke-line" : hours < dialHours ? "stroke-signal" : "stroke-accent"}
                />
              ))}
            </svg>
            <strong className="text-display text-strong">{hours}</strong>
            {` ${labels.hours}`}
          </div>
          {label}
        </li>
      ))}
    </ul>
  );
}
