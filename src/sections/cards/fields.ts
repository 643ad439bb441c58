import { entries, ofService, pointWith } from "~/site/field-groups";
import { choice, icon, labelled, optional } from "~/site/fields";
import { framed, headed, stacked } from "../kind";

export default headed(
  { label: "Cards", shelf: "Basics", layouts: stacked },
  {
    items: entries("Cards", pointWith({ icon: optional(icon), features: framed.features, service: ofService })),
    columns: labelled("Most in a row", optional(choice("2", "3", "4"))),
    rule: framed.rule,
    actions: framed.actions,
  },
);
