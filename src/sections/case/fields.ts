import { heading } from "~/site/field-groups";
import { labelled, line, list, prose } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  {
    label: "Opening of a case study",
    shelf: "Proof",
    grounds: ["white", "paper"],
    start: {
      title: "What the work achieved",
      category: "Kind of work",
      client: "Name of the client",
      tags: [],
      subheading: "The challenge",
      body: "Say what stood in their way before you began.",
    },
  },
  {
    eyebrow: heading.shape.eyebrow,
    title: line,
    category: line,
    client: line,
    tags: list(line, 0, 9),
    subheading: labelled("Heading above the text", line),
    body: labelled("Text", prose),
  },
);
