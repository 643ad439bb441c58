import { action } from "~/site/field-groups";
import { labelled, line, list, optional, paragraph } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Large phone button and printed sheet", shelf: "Contact", grounds: [], once: true, compactHero: true },
  {
    label: labelled("Word before the number", line),
    alternative: labelled("Button for those who cannot call", optional(action)),
    hours: labelled("When the phone is answered", paragraph),
    blanks: labelled("Lines to fill in by hand, on the printed sheet only", list(line, 0, 8)),
  },
);
