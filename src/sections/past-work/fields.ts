import { entries, pointWith } from "~/site/field-groups";
import { icon, line, optional } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Past performance", shelf: "Proof" },
  { items: entries("Clients", pointWith({ icon: optional(icon), sector: line })) },
);
