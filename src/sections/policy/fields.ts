import * as z from "zod/mini";
import { entries, table } from "~/site/field-groups";
import { anchor, expected, group, labelled, line, list, optional, prose } from "~/site/fields";
import { kind } from "../kind";

const passage = z.union(
  [labelled("Text", prose), labelled("Table", table), labelled("Our address", group({ email: line }))],
  expected("text, a table or an email address"),
);

export default kind(
  {
    label: "Policy with contents",
    shelf: "Basics",
    grounds: ["white"],
    once: true,
    compactHero: true,
    start: {
      items: [
        { title: "What this covers", text: ["This policy applies to the services of {company.name}."] },
        { title: "Questions", text: ["Call {company.phone} with any question about it."] },
      ],
    },
  },
  {
    updated: labelled("Last updated", optional(line)),
    items: entries("Parts", group({ anchor: optional(anchor), title: line, text: list(passage, 1, 40) }), 40),
  },
);
