import { entries, plainPoint } from "~/site/field-groups";
import { headed } from "../kind";
import { benefits } from "../starts";

export default headed(
  {
    label: "Numbered list",
    shelf: "Basics",
    layouts: ["heading-beside", "heading-above"],
    start: { title: "Why work with us", items: benefits },
  },
  { items: entries("Points", plainPoint) },
);
