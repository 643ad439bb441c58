import { action, entries, pointWith } from "~/site/field-groups";
import { icon, optional } from "~/site/fields";
import { headed } from "../kind";
import { benefits, getInTouch } from "../starts";

export default headed(
  {
    label: "Cards with buttons",
    shelf: "Basics",
    start: { title: "Where to begin", items: benefits.map((card) => ({ ...card, action: getInTouch })) },
  },
  { items: entries("Cards", pointWith({ icon: optional(icon), action })) },
);
