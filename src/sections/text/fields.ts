import { labelled, optional, prose } from "~/site/fields";
import { framed, headed } from "../kind";

export default headed(
  {
    label: "Text",
    shelf: "Basics",
    layouts: ["heading-beside", "heading-above"],
    start: {
      title: "How we work",
      body: "We begin by listening. Then we agree on a plan with you, and keep you informed as the work goes on.",
    },
  },
  {
    body: labelled("Text", optional(prose)),
    features: framed.features,
    source: framed.source,
    rule: framed.rule,
    actions: framed.actions,
  },
);
