import { entries, figure } from "~/site/field-groups";
import { darkFirst, kind } from "../kind";

export default kind(
  {
    label: "Figures",
    shelf: "Basics",
    grounds: darkFirst,
    start: { items: ["First", "Second", "Third"].map((place) => ({ value: "0", label: `${place} figure` })) },
  },
  { items: entries("Figures", figure, 9) },
);
