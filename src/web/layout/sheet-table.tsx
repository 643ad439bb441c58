import type { ReactElement, ReactNode } from "react";

interface SheetRow {
  heading: string;
  cells: ReactNode[];
  /** The row that the drawing beside the table picks out in amber. */
  marked?: boolean;
}

/** A few columns of readings, narrow enough to stay a table on a phone. With enlarged text, each row is a block. */
export function SheetTable({ columns, rows }: { columns: string[]; rows: SheetRow[] }): ReactElement {
  return (
    <table className="w-full text-right text-[0.8125rem] tabular-nums max-xs:block max-xs:text-left sm:text-small">
      <thead className="max-xs:sr-only">
        <tr className="border-b border-strong text-muted">
          {columns.map((column) => (
            <th key={column} scope="col" className="px-1 pb-2 font-semibold first:text-left sm:px-3">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="max-xs:block">
        {rows.map(({ heading, cells, marked }) => (
          <tr
            key={heading}
            className={`border-b border-line *:px-1 max-xs:grid max-xs:py-2.5 xs:*:py-2.5 sm:*:px-3 ${marked ? "bg-signal/15" : ""}`}
          >
            <th scope="row" className="text-left font-semibold">
              {heading}
            </th>
            {columns.slice(1).map((column, index) => (
              <td
                key={column}
                data-column={column}
                className="before:mr-2 before:text-muted max-xs:before:content-[attr(data-column)] xs:whitespace-nowrap"
              >
                {cells[index]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
