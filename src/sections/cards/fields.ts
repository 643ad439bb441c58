import { entries, ofService, pointWith } from "~/site/field-groups";
import { choice, icon, labelled, optional } from "~/site/fields";
import { framed, headed, stacked } from "../kind";
import { benefits } from "../starts";

export default headed(
  {
    label: "Cards",
    shelf: "Basics",
    layouts: stacked,
    start: { title: "What you get", items: benefits, columns: "3" },
  },
  {
    items: entries("Cards", pointWith({ icon: optional(icon), features: framed.features, service: ofService })),
    columns: labelled("Most in a row", optional(choice("2", "3", "4"))),
    rule: framed.rule,
    actions: framed.actions,
  },
);
