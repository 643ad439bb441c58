import type { ReactElement } from "react";
import type { TableCopy } from "~/site/field-groups";

/** A comparison. On phones each row becomes a block whose cells carry their column's name. */
export function ComparisonTable({ caption, columns, rows }: TableCopy): ReactElement {
  return (
    <div className="card overflow-hidden">
      <table className="w-full text-left text-small not-print:max-md:block">
        <caption className="sr-only">{caption}</caption>
        <thead className="ground-ink not-print:max-md:sr-only">
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className="px-5 py-4 font-semibold">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line not-print:max-md:block">
          {rows.map(([heading, ...cells]) => (
            <tr key={heading} className="align-top not-print:max-md:grid not-print:max-md:gap-2.5 not-print:max-md:p-5">
              <th scope="row" className="font-bold not-print:max-md:text-lg md:px-5 md:py-4 print:px-5 print:py-3">
                {heading}
              </th>
              {columns.slice(1).map((column, index) => (
                <td
                  key={column}
                  data-column={column}
                  className="text-muted before:block before:text-sm before:font-semibold before:text-strong not-print:max-md:before:content-[attr(data-column)] md:px-5 md:py-4 print:px-5 print:py-3"
                >
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
