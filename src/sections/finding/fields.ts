import { exactly, group, icon, labelled, line, list } from "~/site/fields";
import { example, headed, sideBySide } from "../kind";

export default headed(
  { label: "A finding from a test", shelf: "Examples", layouts: sideBySide },
  {
    example: example({
      severity: line,
      name: line,
      path: labelled("Steps of the attack", exactly(3, group({ step: line, host: line, icon }))),
      evidence: list(line, 1, 9),
      proof: labelled("Highlighted last line", line),
      fields: labelled("Notes", list(group({ label: line, text: line }), 1, 9)),
    }),
  },
);
