import { entries } from "~/site/field-groups";
import { group, icon, line } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Kinds of client", shelf: "Proof" },
  { title: line, items: entries("Kinds of client", group({ label: line, icon }), 6) },
);
