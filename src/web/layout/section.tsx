import type { ReactElement, ReactNode } from "react";
import type { Ground } from "~/sections/kind";
import type { SectionCopy } from "~/site/field-groups";
import { Prose } from "./prose";

interface BandProps {
  id?: string;
  ground?: Ground;
  children: ReactNode;
}

/** A full-width strip of the page that fades in as it is scrolled to. */
export function Band({ id, ground = "white", children }: BandProps): ReactElement {
  return (
    <section id={id} data-reveal="" className={`ground-${ground} py-14 lg:py-23 print:py-5`}>
      <div className="wrap">{children}</div>
    </section>
  );
}

export function Heading({ eyebrow, title }: Omit<SectionCopy, "intro">): ReactElement {
  return (
    <div className="print:break-after-avoid">
      {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
      <h2 className="max-w-[42rem] text-heading">{title}</h2>
    </div>
  );
}

interface SectionProps extends BandProps {
  copy: SectionCopy;
  /** `above` puts the heading over the content; `beside` keeps it in a column to the left. */
  heading?: "above" | "beside";
}

export function Section({ copy, heading = "above", children, ...band }: SectionProps): ReactElement {
  const beside = heading === "beside";
  return (
    <Band {...band}>
      <div
        className={`grid grid-cols-1 gap-x-20 gap-y-9 lg:gap-y-12 print:block ${beside ? "items-start lg:grid-cols-[5fr_7fr]" : ""}`}
      >
        <div
          className={`grid grid-cols-1 gap-x-20 gap-y-4 print:mb-6 print:break-inside-avoid print:break-after-avoid ${beside ? "lg:sticky lg:top-28" : "items-end lg:grid-cols-[1fr_auto]"}`}
        >
          <Heading eyebrow={copy.eyebrow} title={copy.title} />
          {copy.intro && <Prose html={copy.intro} className="max-w-[38rem] lg:max-w-110" />}
        </div>
        <div className="min-w-0 empty:hidden">{children}</div>
      </div>
    </Band>
  );
}
