import { entries, pointWith } from "~/site/field-groups";
import { icon, optional } from "~/site/fields";
import { framed, headed } from "../kind";
import { benefits } from "../starts";

export default headed(
  { label: "Ruled rows", shelf: "Basics", start: { title: "How we help", items: benefits } },
  { items: entries("Rows", pointWith({ icon: optional(icon), features: framed.features })) },
);
