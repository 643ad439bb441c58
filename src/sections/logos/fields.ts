import { entries } from "~/site/field-groups";
import { group, labelled, line, link, optional, picture } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  {
    label: "Logos of clients or partners",
    shelf: "Proof",
    start: { title: "Who we work with", items: [] },
    pictured: { items: Array(5).fill({ name: "Name", logo: "campus" }) },
  },
  {
    items: entries(
      "Logos",
      group({
        name: line,
        logo: picture,
        href: labelled("Website", optional(link)),
        about: labelled("What you do with them", optional(line)),
      }),
    ),
  },
);
