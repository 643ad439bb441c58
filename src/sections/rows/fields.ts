import { entries, pointWith } from "~/site/field-groups";
import { icon, optional } from "~/site/fields";
import { framed, headed } from "../kind";

export default headed(
  { label: "Ruled rows", shelf: "Basics" },
  { items: entries("Rows", pointWith({ icon: optional(icon), features: framed.features })) },
);
