import { action, entries, pointWith } from "~/site/field-groups";
import { icon, optional } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Cards with buttons", shelf: "Basics" },
  { items: entries("Cards", pointWith({ icon: optional(icon), action })) },
);
