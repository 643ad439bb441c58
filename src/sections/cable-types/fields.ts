import type * as z from "zod/mini";
import { checklist, entries, pointWith } from "~/site/field-groups";
import { choice } from "~/site/fields";
import { framed, headed } from "../kind";

const medium = choice("copper", "fiber", "wireless", "conduit");
export type Medium = z.infer<typeof medium>;

export default headed(
  { label: "Cables in cross-section", shelf: "Examples" },
  { items: entries("Cards", pointWith({ drawing: medium, features: checklist })), rule: framed.rule },
);
