import type * as z from "zod/mini";
import { checklist, entries, pointWith } from "~/site/field-groups";
import { choice } from "~/site/fields";
import { darkFirst, headed } from "../kind";

const levelDrawing = choice("perimeter", "zones", "sites");
export type LevelDrawing = z.infer<typeof levelDrawing>;

export default headed(
  { label: "Levels of door security", shelf: "Examples", grounds: darkFirst },
  { items: entries("Levels", pointWith({ drawing: levelDrawing, features: checklist })) },
);
