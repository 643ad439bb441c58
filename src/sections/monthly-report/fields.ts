import { figures, plainPoint } from "~/site/field-groups";
import { exactly, flag, group, labelled, line, measure } from "~/site/fields";
import { example, headed } from "../kind";

export default headed(
  { label: "A monthly report", shelf: "Examples" },
  {
    example: example({
      figures,
      ticketsTitle: labelled("Heading of the tickets", line),
      tickets: exactly(5, group({ cause: line, count: measure })),
      checksTitle: labelled("Heading of the checks", line),
      checks: exactly(3, group({ name: line, result: line, met: flag })),
      verdicts: labelled("Words for each result", group({ met: line, missed: line })),
      decision: plainPoint,
    }),
  },
);
