import { entries } from "~/site/field-groups";
import { group, labelled, line, optional, serviceSlug } from "~/site/fields";
import { headed } from "../kind";

const price = group({
  service: serviceSlug,
  counted: labelled("What is counted", line),
  drivers: labelled("What else moves the price", line),
  range: labelled("Price range, shown once filled in", optional(line)),
});

export default headed(
  { label: "What drives the price", shelf: "Law and purchasing" },
  {
    columns: labelled(
      "Column headings",
      group({
        service: line,
        counted: labelled("What is counted", line),
        drivers: labelled("What else moves the price", line),
        range: labelled("Price range", line),
      }),
    ),
    noRange: labelled("Shown for a service with no range, when others have one", line),
    items: entries("Services", price),
  },
);
