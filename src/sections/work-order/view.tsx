import type { ReactElement } from "react";
import { Example } from "~/web/layout/example";
import { Timeline } from "~/web/layout/timeline";
import type { Props } from "../section";

export function View({ example }: Props<"work-order">): ReactElement {
  return (
    <Example {...example}>
      <Timeline steps={example.steps} />
    </Example>
  );
}
