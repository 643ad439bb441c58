import { entries } from "~/site/field-groups";
import { group, line, optional, paragraph, picture } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "People", shelf: "Proof" },
  { items: entries("People", group({ name: line, role: line, photo: optional(picture), about: optional(paragraph) })) },
);
