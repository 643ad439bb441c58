import type * as z from "zod/mini";
import { choice, exactly, flag, group, labelled, line, measure, optional, shownAs } from "~/site/fields";
import { example, headed } from "../kind";

/** Listed from the top of the rack down. The marked port is the one that the test sheet is about. */
const rackItem = group({
  name: line,
  units: measure,
  face: shownAs("fixed", choice("fiber", "ports", "switch", "plain", "empty")),
  markedPort: optional(measure),
});
export type RackItem = z.infer<typeof rackItem>;

export default headed(
  { label: "A cable test sheet", shelf: "Examples" },
  {
    example: example({
      rackAlt: labelled("Description of the rack for screen readers", line),
      rack: labelled("Equipment in the rack", exactly(8, rackItem)),
      plot: labelled(
        "Graph",
        group({
          title: line,
          alt: labelled("Description for screen readers", line),
          measured: line,
          limit: line,
          axis: labelled("Ends of the scale", exactly(2, line)),
        }),
      ),
      columns: labelled("Column headings", exactly(4, line)),
      links: labelled(
        "Tested cables",
        exactly(4, group({ id: labelled("Label", line), feet: measure, marginDb: measure, marked: optional(flag) })),
      ),
      verdicts: labelled("Words for each result", group({ pass: line, fail: line })),
    }),
  },
);
