import { exactly, group, labelled, line, measure } from "~/site/fields";
import { example, headed } from "../kind";

export default headed(
  { label: "A queue of fixes", shelf: "Examples" },
  {
    example: example({
      funnel: labelled("Counts above the table", exactly(4, group({ count: measure, label: line }))),
      columns: labelled("Column headings", exactly(4, line)),
      fixes: exactly(5, group({ fix: line, asset: line, score: measure, reason: line, due: line })),
    }),
  },
);
