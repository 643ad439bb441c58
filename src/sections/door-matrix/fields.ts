import type * as z from "zod/mini";
import { choice, exactly, group, labelled, line, list } from "~/site/fields";
import { example, framed, headed, sideBySide } from "../kind";

/** A role has one for each door, in the same order. */
const permission = choice("always", "scheduled", "pin", "none");
export type Permission = z.infer<typeof permission>;

export default headed(
  { label: "Who opens which door", shelf: "Examples", layouts: sideBySide },
  {
    features: framed.features,
    example: example({
      corner: labelled("Heading of the first column", line),
      doors: exactly(5, line),
      roles: list(
        group({ name: line, permissions: labelled("Access to each door, in order", exactly(5, permission)) }),
        1,
        9,
      ),
      legend: group({
        always: line,
        scheduled: line,
        pin: labelled("Needs a PIN", line),
        none: labelled("No access", line),
      }),
    }),
  },
);
