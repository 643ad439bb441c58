import type { ReactElement } from "react";

interface MatrixHeadProps {
  /** What the rows are. */
  corner: string;
  columns: readonly string[];
}

/** The head of a matrix. It is hidden on small screens, where each cell names its own column. */
export function MatrixHead({ corner, columns }: MatrixHeadProps): ReactElement {
  return (
    <thead className="max-lg:sr-only">
      <tr className="*:pb-3">
        <th scope="col" className="w-1/4 text-left text-sm font-semibold text-muted">
          {corner}
        </th>
        {columns.map((column) => (
          <th key={column} scope="col" className="text-base">
            {column}
          </th>
        ))}
      </tr>
    </thead>
  );
}
