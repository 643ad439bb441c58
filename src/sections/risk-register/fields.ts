import { entries, heading, point } from "~/site/field-groups";
import { exactly, group, labelled, line, measure } from "~/site/fields";
import { example, kind } from "../kind";

export default kind(
  { label: "Points beside a risk register", shelf: "Examples" },
  {
    ...heading.shape,
    items: entries("Points", point),
    example: example({
      axes: labelled("Words in the chart", group({ likelihood: line, harm: line, owner: line })),
      risks: exactly(3, group({ name: line, owner: line, likelihood: measure, harm: measure })),
    }),
  },
);
