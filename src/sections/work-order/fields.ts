import { pointWith } from "~/site/field-groups";
import { list } from "~/site/fields";
import { example, framed, headed } from "../kind";

export default headed(
  { label: "A work order", shelf: "Examples" },
  { example: example({ steps: list(pointWith({ features: framed.features }), 1, 12) }) },
);
