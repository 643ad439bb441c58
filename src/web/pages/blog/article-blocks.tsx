import { CalendarClock } from "lucide-react";
import type { ReactElement } from "react";
import type { Article } from "~/site/articles/parse-article";
import { ComparisonTable } from "../../layout/comparison-table";
import { useBlog } from "../../site-context";
import { Actions } from "../../ui/actions";
import { Checklist } from "../../ui/checklist";

export function KeyStatistics({ statistics }: Pick<Article, "statistics">): ReactElement {
  return (
    <ul className="card divide-y bg-paper divide-line px-5 sm:px-7">
      {statistics.map(({ value, label, description, publisher, year, url }) => (
        <li key={value + label} className="grid gap-x-6 gap-y-1 py-6 sm:grid-cols-[9.5rem_1fr]">
          <p className="text-[2rem] leading-[1.1] font-bold tracking-tight">{value}</p>
          <div>
            <p className="font-bold">{label}</p>
            <p className="text-small text-muted">{description}</p>
            <p className="mt-2 text-sm text-muted">
              {`Source (${year}): `}
              <a href={url} className="inline-link">
                {publisher}
              </a>
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function CostTable({ assumptions, rows }: NonNullable<Article["costTable"]>): ReactElement {
  return (
    <div className="article-costs">
      <p className="mb-5 text-small text-muted">{assumptions}</p>
      <ComparisonTable
        caption="Annual costs compared"
        columns={["Category", "Annual Cost", "Details"]}
        rows={rows.map(({ category, cost, details }) => [category, cost, details])}
      />
    </div>
  );
}

export function PullQuote({ text, author, position }: NonNullable<Article["quote"]>): ReactElement {
  return (
    <figure className="mt-14 border-l-4 border-signal py-1 pl-6 sm:pl-8 print:break-inside-avoid">
      <blockquote className="text-[clamp(1.3125rem,1.1rem+0.8vw,1.625rem)] leading-snug font-medium tracking-tight text-pretty">
        {`“${text}”`}
      </blockquote>
      <figcaption className="mt-4 text-small text-muted">
        <span className="block font-semibold text-strong">{author}</span> {position}
      </figcaption>
    </figure>
  );
}

/** An article that has none still ends in the buttons. */
export function CallToAction({
  title,
  description,
  benefits = [],
  urgency,
}: Partial<NonNullable<Article["callToAction"]>>): ReactElement {
  const { articleActions } = useBlog();
  if (!title) return <Actions actions={articleActions} className="mt-12 print:hidden" />;
  return (
    <section className="ground-ink mt-14 rounded-card p-6 sm:p-10 print:hidden">
      <h2 className="text-figure">{title}</h2>
      {description && <p className="mt-3 text-muted">{description}</p>}
      {benefits.length > 0 && <Checklist items={benefits} className="mt-6" />}
      {urgency && (
        <p className="mt-6 flex gap-3 border-t border-line pt-6 text-small font-semibold">
          <CalendarClock size={20} className="mt-0.5 shrink-0 text-accent" />
          {urgency}
        </p>
      )}
      <Actions actions={articleActions} className="mt-8" />
    </section>
  );
}
