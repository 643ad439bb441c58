import { heading } from "~/site/field-groups";
import { labelled, line } from "~/site/fields";
import { kind, lightGrounds } from "../kind";

export default kind(
  { label: "Company overview and data", shelf: "Proof", grounds: lightGrounds },
  { ...heading.shape, dataTitle: labelled("Heading of the company data", line) },
);
