import { entries, heading, pointWith, source } from "~/site/field-groups";
import { exactly, group, line, measure } from "~/site/fields";
import { framed, kind, lightGrounds } from "../kind";

export default kind(
  { label: "Steps beside a bar chart", shelf: "Examples", grounds: lightGrounds },
  {
    ...heading.shape,
    items: entries("Steps", pointWith({ features: framed.features })),
    chart: group({ title: line, bars: exactly(3, group({ label: line, percent: measure })), source }),
  },
);
