import type * as z from "zod/mini";
import { exactly, group, labelled, line, measure } from "~/site/fields";
import { example, headed } from "../kind";

const route = group({ name: line, steps: exactly(5, group({ action: line, hours: measure })) });
export type RequestRoute = z.infer<typeof route>;

export default headed(
  { label: "A request before and after", shelf: "Examples" },
  {
    example: example({
      hoursPerDay: measure,
      days: labelled("Word after the number of days", line),
      instant: labelled("Word for a step that takes no time", line),
      before: route,
      after: route,
    }),
  },
);
