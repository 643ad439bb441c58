import type { ReactElement } from "react";
import { useCompany, usePage } from "~/web/site-context";
import { firstOf, type SectionOf } from "../section";

const headingStyle = "mb-1.5 border-b-2 border-strong pb-1 text-[11.5pt]";

/** The page as it prints: its first steps, deadlines and checklist, set to fit one US Letter sheet that can be kept by the rack. */
export function PrintedSheet({ label, hours, blanks }: SectionOf<"call-now">): ReactElement {
  const { hero, sections } = usePage().page;
  const firstHour = firstOf(sections, "steps");
  const deadlines = firstOf(sections, "deadlines");
  const report = firstOf(sections, "text");
  const { phone } = useCompany();
  return (
    <div id="printed-sheet" className="sheet-alone wrap hidden space-y-3 pt-3 text-[9pt] leading-[1.3] print:block">
      <div className="flex items-center justify-between gap-6">
        <div>
          <p className="text-[16pt] font-bold tracking-tight">{hero.title}</p>
          <p>{hero.lead}</p>
          <p className="text-muted">{hours}</p>
        </div>
        <p className="max-w-1/2 shrink-0 rounded-md border-2 border-strong px-4 py-3 text-[21pt] font-bold tracking-tight">
          {`${label} ${phone}`}
        </p>
      </div>
      {firstHour && (
        <div>
          <h2 className={headingStyle}>{firstHour.title}</h2>
          <ol className="columns-2 gap-6">
            {firstHour.items.map(({ title, description }, index) => (
              <li key={title} className="grid break-inside-avoid grid-cols-[1.25rem_1fr] pb-1.5">
                <b className="text-accent">{index + 1}</b>
                <p>
                  <b className="block">{title}</b> {description}
                </p>
              </li>
            ))}
          </ol>
          <p className="text-[8pt] text-muted">{firstHour.source?.label}</p>
        </div>
      )}
      {deadlines && (
        <div>
          <h2 className={headingStyle}>{deadlines.eyebrow ?? deadlines.title}</h2>
          <ol>
            {deadlines.items.map(({ limit, title, binds, rule, law }) => (
              <li
                key={title}
                className="mb-1 grid break-inside-avoid grid-cols-[2fr_5fr_9fr] gap-3 border-b border-line pb-1"
              >
                <b className="text-[12pt]">{limit}</b>
                <p>
                  <b className="block">{title}</b> {binds}
                </p>
                <p>
                  {rule} <span className="inline-block text-muted">{law}</span>
                </p>
              </li>
            ))}
          </ol>
          <p className="text-[8pt] text-muted">{deadlines.note}</p>
        </div>
      )}
      {report && (
        <div className="grid auto-cols-fr grid-flow-col gap-6">
          <div>
            <h2 className={headingStyle}>{report.title}</h2>
            <ul className="list-disc pl-4">
              {report.features?.map((item) => (
                <li key={item}>{item}</li>
              ))}
            </ul>
          </div>
          {report.rule && (
            <div>
              <h2 className={headingStyle}>{report.rule.title}</h2>
              <p>{report.rule.text}</p>
            </div>
          )}
        </div>
      )}
      {blanks.length > 0 && (
        <ul className="grid grid-cols-4 gap-x-4 text-[8pt] text-muted">
          {blanks.map((blank) => (
            <li key={blank} className="mt-6 border-t border-strong pt-1">
              {blank}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
