import type { ReactElement } from "react";
import { serviceBySlug } from "~/site/site";
import { ComparisonTable } from "~/web/layout/comparison-table";
import { useSite } from "~/web/site-context";
import type { Props } from "../section";

/** The column of ranges appears with the first range that the owner gives. */
export function View({ columns, items, noRange, title }: Props<"prices">): ReactElement {
  const site = useSite();
  const rangeColumn = items.some(({ range }) => range) ? [columns.range] : [];
  return (
    <ComparisonTable
      caption={title}
      columns={[columns.service, columns.counted, columns.drivers, ...rangeColumn]}
      rows={items.map(({ service, counted, drivers, range = noRange }) => [
        serviceBySlug(site, service).title,
        counted,
        drivers,
        range,
      ])}
    />
  );
}
