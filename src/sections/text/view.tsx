import type { ReactNode } from "react";
import { Prose } from "~/web/layout/prose";
import type { Props } from "../section";

export function View({ body }: Props<"text">): ReactNode {
  return body && <Prose html={body} className="narrative" />;
}
