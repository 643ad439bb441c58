import type { ReactElement } from "react";
import type { ResultRow } from "~/api/results";
import { byteOrderMark, csvRecords } from "~/domain/csv";
import { type Figures, firstYearValue, noKey, otherKey, sumOf } from "~/domain/results";
import { numeral } from "~/domain/wording";
import { type Counted, Figure } from "./figure";
import { rate } from "./result-words";

export interface TableData {
  heading: string;
  rows: (ResultRow & { label: string; counted: Counted })[];
  total: Counted;
}

export function tableAsCsv({ heading, rows }: TableData): Blob {
  const header = [heading, "Visits", "Leads", "Leads per Visit", "Won", "Wins per Lead", "Value", "Monthly Value"];
  const records = rows.map(({ key, label, visits, leads, won, value, monthlyValue }) =>
    [
      key === noKey || key === otherKey ? label : key,
      visits,
      leads,
      rate(leads, visits),
      won,
      rate(won, leads),
      value,
      monthlyValue,
    ].map(String),
  );
  return new Blob([byteOrderMark, csvRecords([header, ...records])], { type: "text/csv;charset=utf-8" });
}

// On a phone, a row's name has a line of its own.
const row = "max-sm:grid max-sm:grid-cols-[1fr_1fr_1fr_1.9fr_1.6fr] max-sm:*:first:col-span-full max-sm:*:first:pb-0";
const cell = "py-2.5 max-sm:pt-1 text-right align-top tabular-nums sm:pl-6";

function Cells({ figures, counted, most }: { figures: Figures; counted: Counted; most?: number }): ReactElement {
  const { visits, leads } = figures;
  const figure = (name: keyof Figures): ReactElement => <Figure name={name} figures={figures} counted={counted} />;
  const step = (name: "leads" | "won", before: number): ReactElement => (
    <td className={cell}>
      {figure(name)}
      <span className="block text-[0.8125rem] font-normal text-muted md:inline-block md:w-14">
        {most !== undefined && figures[name] > 0 && rate(figures[name], before)}
      </span>
    </td>
  );
  return (
    <>
      <td className={cell}>{numeral(visits)}</td>
      {step("leads", visits)}
      {step("won", leads)}
      <td className={`${cell} font-semibold`}>{figure("value")}</td>
      <td className={`${cell} font-semibold`}>{figure("monthlyValue")}</td>
      <td aria-hidden="true" className="w-1/5 pl-4 max-lg:hidden">
        {Boolean(most) && (
          <svg aria-hidden="true" width="100%" height={8}>
            <rect width={`${(100 * firstYearValue(figures)) / Number(most)}%`} height={8} className="fill-link" />
          </svg>
        )}
      </td>
    </>
  );
}

export function ResultTable({ heading, rows, total }: TableData): ReactElement {
  const most = Math.max(0, ...rows.map(firstYearValue));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section aria-label={`Table by ${heading.toLowerCase()}`} tabIndex={0} className="overflow-x-auto">
      <table className="w-full max-sm:text-sm">
        <thead className="text-[0.8125rem] text-muted">
          <tr className={row}>
            <th scope="col" className="py-2.5 text-left font-normal">
              {heading}
            </th>
            {["Visits", "Leads", "Won", "One-time", "Monthly"].map((label) => (
              <th
                key={label}
                scope="col"
                className={`${cell} font-normal ${label === "Leads" || label === "Won" ? "md:pr-14" : ""}`}
              >
                {label}
              </th>
            ))}
            <td aria-hidden="true" className="max-lg:hidden" />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, label, counted, ...figures }) => (
            <tr key={key} className={`${row} border-t border-line`}>
              <th scope="row" className="min-w-22 py-2.5 text-left align-top font-medium wrap-anywhere">
                {label}
              </th>
              <Cells figures={figures} counted={counted} most={most} />
            </tr>
          ))}
        </tbody>
        <tfoot className="border-t-2 border-ink font-bold">
          <tr className={row}>
            <th scope="row" className="py-2.5 text-left align-top">
              Total
            </th>
            <Cells figures={sumOf(rows)} counted={total} />
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
