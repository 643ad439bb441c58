import { exactly, flag, group, labelled, line } from "~/site/fields";
import { example, headed } from "../kind";

export default headed(
  { label: "Controls across frameworks", shelf: "Examples" },
  {
    example: example({
      corner: labelled("Heading of the first column", line),
      frameworks: exactly(6, line),
      controls: exactly(
        4,
        group({
          name: line,
          status: line,
          met: flag,
          references: labelled("Reference in each framework, in order", exactly(6, line)),
        }),
      ),
    }),
  },
);
