import { entries } from "~/site/field-groups";
import { group, labelled, line, optional, paragraph } from "~/site/fields";
import { darkFirst, headed } from "../kind";

export default headed(
  {
    label: "Testimonials",
    shelf: "Proof",
    grounds: darkFirst,
    start: { title: "What clients say", items: [] },
    pictured: { items: Array(2).fill({ quote: "A client’s own words go here.", name: "Name", role: "Role" }) },
  },
  {
    items: entries(
      "Testimonials",
      group({
        quote: paragraph,
        name: labelled("Who said it", line),
        role: labelled("Role and organization", optional(line)),
      }),
    ),
  },
);
