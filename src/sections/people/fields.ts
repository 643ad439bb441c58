import { entries } from "~/site/field-groups";
import { group, line, optional, paragraph, picture } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  {
    label: "People",
    shelf: "Proof",
    start: { title: "Our team", items: [] },
    pictured: { items: Array(3).fill({ name: "Name", role: "Role", about: "A few words about them." }) },
  },
  { items: entries("People", group({ name: line, role: line, photo: optional(picture), about: optional(paragraph) })) },
);
