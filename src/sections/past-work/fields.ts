import { entries, pointWith } from "~/site/field-groups";
import { icon, line, optional } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  {
    label: "Past performance",
    shelf: "Proof",
    start: { title: "Past performance", items: [] },
    pictured: { items: Array(2).fill({ sector: "Sector", title: "Client", description: "What you did for them." }) },
  },
  { items: entries("Clients", pointWith({ icon: optional(icon), sector: line })) },
);
