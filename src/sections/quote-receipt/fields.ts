import { action } from "~/site/field-groups";
import { group, labelled, line, optional } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Receipt of a quote request", shelf: "Contact", grounds: [], once: true, compactHero: true },
  {
    noRequest: labelled("For a visitor who sent no request", optional(group({ question: line, action }))),
    reference: labelled("Words before the reference", line),
  },
);
