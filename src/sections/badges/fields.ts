import { entries, pointWith } from "~/site/field-groups";
import { icon, optional } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  {
    label: "Certifications",
    shelf: "Proof",
    layouts: ["heading-beside", "heading-above"],
    start: { title: "Certifications", items: [] },
    pictured: { items: Array(4).fill({ icon: "ShieldCheck", title: "Certificate", description: "Who issued it." }) },
  },
  { items: entries("Certifications", pointWith({ icon: optional(icon) })) },
);
