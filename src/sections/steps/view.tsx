import type { ReactElement } from "react";
import { Timeline } from "~/web/layout/timeline";
import type { Props } from "../section";

export function View({ items, layout = "heading-above", scene }: Props<"steps">): ReactElement {
  return (
    <div className={scene && "mt-3"}>
      <Timeline steps={items} vertical={Boolean(scene) || layout !== "heading-above"} />
    </div>
  );
}
