import { entries } from "~/site/field-groups";
import { group, labelled, line, link } from "~/site/fields";
import { darkFirst, kind } from "../kind";
import { getInTouch } from "../starts";

export default kind(
  {
    label: "Links within the page",
    shelf: "Basics",
    grounds: darkFirst,
    once: true,
    start: { label: "Shortcuts", items: [getInTouch] },
  },
  {
    label: labelled("Description for screen readers", line),
    items: entries("Links", group({ label: line, href: link }), 8),
  },
);
