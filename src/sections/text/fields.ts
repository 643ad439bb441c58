import { labelled, optional, prose } from "~/site/fields";
import { framed, headed } from "../kind";

export default headed(
  { label: "Text", shelf: "Basics", layouts: ["heading-beside", "heading-above"] },
  {
    body: labelled("Text", optional(prose)),
    features: framed.features,
    source: framed.source,
    rule: framed.rule,
    actions: framed.actions,
  },
);
