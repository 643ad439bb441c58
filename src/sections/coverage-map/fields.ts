import { choice, group, labelled, line, list, optional, serviceSlug } from "~/site/fields";
import { example, framed, headed } from "../kind";

export const csfFunctions = ["Govern", "Identify", "Protect", "Detect", "Respond", "Recover"];

const row = group({
  slug: labelled("Service", serviceSlug),
  state: labelled("Stage", choice("running", "first", "later")),
  provides: labelled("What it provides", group(Object.fromEntries(csfFunctions.map((name) => [name, optional(line)])))),
});

export default headed(
  { label: "A coverage map", shelf: "Examples" },
  {
    example: example({
      states: labelled("Words for each stage", group({ running: line, first: line, later: line })),
      corner: labelled("Heading of the first column", line),
      columns: labelled("Column headings", group(Object.fromEntries(csfFunctions.map((name) => [name, line])))),
      rows: list(row, 1, 12),
    }),
    source: framed.source,
  },
);
