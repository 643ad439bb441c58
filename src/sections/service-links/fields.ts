import { entries, pointWith } from "~/site/field-groups";
import { icon, labelled, optional, serviceSlug } from "~/site/fields";
import { framed, headed, sideBySide } from "../kind";

export default headed(
  { label: "Links to services", shelf: "From the site", layouts: sideBySide },
  {
    scene: framed.scene,
    items: entries("Links", pointWith({ icon: optional(icon), slug: labelled("Service it leads to", serviceSlug) })),
  },
);
