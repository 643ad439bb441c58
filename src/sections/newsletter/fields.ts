import { heading } from "~/site/field-groups";
import { line, paragraph } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Newsletter form", shelf: "Contact", grounds: ["ink"], island: "newsletter" },
  { eyebrow: heading.shape.eyebrow, title: line, text: paragraph },
);
