import type { ReactElement } from "react";
import { ClosingCall } from "~/web/layout/closing-call";
import { useDocument } from "~/web/site-context";
import type { Props } from "../section";

export function View({ id }: Props<"shared-call">): ReactElement {
  return <ClosingCall id={id} {...useDocument("shared").closing} />;
}
