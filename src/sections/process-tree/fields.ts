import type * as z from "zod/mini";
import { choice, exactly, group, labelled, line, list } from "~/site/fields";
import { example, headed, sideBySide } from "../kind";

/** Each was started by the one before it. */
const process = group({ name: line, activity: line, verdict: choice("Normal", "Suspicious", "Blocked") });
export type Process = z.infer<typeof process>;

export default headed(
  { label: "A blocked attack", shelf: "Examples", layouts: sideBySide },
  {
    example: example({
      chain: labelled("Programs, each started by the one before", exactly(4, process)),
      verdicts: labelled("Words for each verdict", group({ Normal: line, Suspicious: line, Blocked: line })),
      outcomes: list(line, 1, 4),
    }),
  },
);
