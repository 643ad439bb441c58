import { entries } from "~/site/field-groups";
import { group, labelled, line, link, optional, picture } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Logos of clients or partners", shelf: "Proof" },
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
