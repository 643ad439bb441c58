import { entries, plainPoint } from "~/site/field-groups";
import { headed } from "../kind";

export default headed(
  { label: "Numbered list", shelf: "Basics", layouts: ["heading-beside", "heading-above"] },
  { items: entries("Points", plainPoint) },
);
