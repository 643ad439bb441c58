import type { ReactElement, ReactNode } from "react";
import { ComparisonTable } from "~/web/layout/comparison-table";
import { Prose } from "~/web/layout/prose";
import { useCompany, useDocument } from "~/web/site-context";
import { Contents } from "~/web/ui/contents";
import type { Props, SectionOf } from "../section";

function Address({ email }: { email: string }): ReactElement {
  const company = useCompany();
  const linkStyle = "inline-link flex min-h-11 w-fit items-center wrap-anywhere";
  return (
    <address className="card grid grid-cols-1 items-center gap-x-8 gap-y-2 bg-paper p-6 not-italic sm:grid-cols-2">
      <p>
        <strong className="block">{company.name}</strong> {company.address.street}{" "}
        <span className="block">{company.cityLine}</span>
      </p>
      <p className="font-semibold">
        <a href={`mailto:${email}`} className={linkStyle}>
          {email}
        </a>
        <a href={company.phoneHref} className={linkStyle}>
          {company.phone}
        </a>
      </p>
    </address>
  );
}

function Passage({ passage }: { passage: SectionOf<"policy">["items"][number]["text"][number] }): ReactElement {
  if (typeof passage === "string") return <Prose html={passage} className="gap-4" />;
  return "email" in passage ? <Address {...passage} /> : <ComparisonTable {...passage} />;
}

const anchorAt = (index: number, anchor?: string): string => anchor ?? `section-${index + 1}`;

export function InHero({ updated }: SectionOf<"policy">): ReactNode {
  const labels = useDocument("labels");
  return updated && <p className="mt-5 text-small font-semibold">{`${labels.lastUpdated} ${updated}`}</p>;
}

export function View({ id, items }: Props<"policy">): ReactElement {
  const labels = useDocument("labels");
  const entries = items.map(({ anchor, title }, index) => ({
    id: anchorAt(index, anchor),
    heading: `${index + 1}. ${title}`,
  }));
  return (
    <div
      id={id}
      className="wrap grid grid-cols-1 items-start gap-x-20 gap-y-9 py-10 lg:grid-cols-[19rem_minmax(0,44rem)] lg:py-20 print:block print:py-0"
    >
      <Contents title={labels.onThisPage} entries={entries} />
      <div className="divide-y divide-line">
        {items.map(({ anchor, title, text }, index) => (
          <section
            key={title}
            id={anchorAt(index, anchor)}
            className="grid grid-cols-1 gap-4 py-9 first:scroll-mt-9 first:pt-0 last:pb-0"
          >
            <h2 className="text-figure print:break-after-avoid">
              <span className="mr-1 text-accent">{`${index + 1}.`}</span> {title}
            </h2>
            {text.map((passage) => (
              <Passage key={JSON.stringify(passage)} passage={passage} />
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
