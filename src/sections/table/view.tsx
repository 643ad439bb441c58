import type { ReactElement } from "react";
import { ComparisonTable } from "~/web/layout/comparison-table";
import type { Props } from "../section";

export function View({ table }: Props<"table">): ReactElement {
  return <ComparisonTable {...table} />;
}
