import { entries } from "~/site/field-groups";
import { group, labelled, line, paragraph } from "~/site/fields";
import { darkFirst, headed } from "../kind";

export default headed(
  { label: "Commitments", shelf: "Proof", grounds: darkFirst },
  { items: entries("Commitments", group({ text: paragraph, subject: labelled("Line under the quote", line) })) },
);
