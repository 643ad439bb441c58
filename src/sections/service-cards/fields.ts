import { choice, labelled, list, optional, serviceSlug } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Cards of services", shelf: "From the site" },
  {
    list: labelled("Show the services", choice("chosen here", "in the menu", "under Cybersecurity")),
    chosen: labelled("Services chosen here", optional(list(serviceSlug, 0))),
  },
);
