import { entries, pointWith } from "~/site/field-groups";
import { labelled, optional, scene } from "~/site/fields";
import { darkFirst, framed, headed, sideBySide, stacked } from "../kind";
import { stages } from "../starts";

export default headed(
  {
    label: "Steps",
    shelf: "Basics",
    layouts: [...stacked, ...sideBySide],
    grounds: darkFirst,
    start: { title: "How it works", items: stages },
  },
  {
    items: entries("Steps", pointWith({ features: framed.features })),
    scene: labelled("Picture", optional(scene)),
    figure: framed.figure,
    source: framed.source,
  },
);
