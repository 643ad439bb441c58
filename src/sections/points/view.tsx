import type { ReactElement } from "react";
import { procurementCodes } from "~/site/company";
import type { ColumnCount } from "~/web/layout/columns";
import { FactSheet } from "~/web/layout/fact-sheet";
import { PointList } from "~/web/layout/point-list";
import { useCompany } from "~/web/site-context";
import type { Layout } from "../kind";
import type { Props } from "../section";

const room: Record<Layout, number> = { "heading-above": 4, "heading-beside": 2, "text-left": 1, "text-right": 1 };

export function View({ items, layout = "heading-above", columns = "3", note, codes }: Props<"points">): ReactElement {
  const company = useCompany();
  return (
    <>
      <PointList items={items} columns={Math.min(Number(columns), room[layout]) as ColumnCount} />
      {note && <p className="mt-7 border-t border-line pt-5 text-sm text-muted">{note}</p>}
      {codes && <FactSheet facts={procurementCodes(company)} className="mt-12" />}
    </>
  );
}
