import { entries } from "~/site/field-groups";
import { group, line, prose } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Questions and answers", shelf: "Basics", layouts: ["heading-beside", "heading-above"] },
  { items: entries("Questions", group({ question: line, answer: prose }), 40) },
);
