import type { ReactElement } from "react";
import { Timeline } from "~/web/layout/timeline";
import type { Props } from "../section";

export function View({ example }: Props<"work-order">): ReactElement {
  return <Timeline steps={example.steps} />;
}
