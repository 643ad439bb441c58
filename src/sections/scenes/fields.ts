import { entries, pointWith } from "~/site/field-groups";
import { framed, headed } from "../kind";

export default headed(
  { label: "Pictures with captions", shelf: "Basics" },
  { items: entries("Pictures", pointWith({ scene: framed.scene })) },
);
