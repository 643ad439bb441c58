import type { ReactElement } from "react";
import { timeOrDay } from "../office-time";

export function Time({ at }: { at: string }): ReactElement {
  return (
    <time dateTime={at} className="whitespace-nowrap">
      {timeOrDay(at)}
    </time>
  );
}
