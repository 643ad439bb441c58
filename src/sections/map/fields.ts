import { heading } from "~/site/field-groups";
import { labelled, line, paragraph } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Map", shelf: "Contact" },
  {
    ...heading.shape,
    caption: paragraph,
    mapLink: labelled("Link to the full map", line),
    mapButton: labelled("Button on the map", line),
  },
);
