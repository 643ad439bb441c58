import { checklist, entries, pointWith } from "~/site/field-groups";
import { headed } from "../kind";

export default headed(
  { label: "Rows with checklists", shelf: "Basics" },
  { items: entries("Rows", pointWith({ processes: checklist })) },
);
