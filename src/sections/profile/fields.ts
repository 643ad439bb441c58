import { fact, heading } from "~/site/field-groups";
import { labelled, line, list, prose } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Text with facts", shelf: "Proof" },
  { eyebrow: heading.shape.eyebrow, title: line, body: labelled("Text", prose), facts: list(fact, 0, 12) },
);
