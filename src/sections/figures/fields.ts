import { entries, figure } from "~/site/field-groups";
import { darkFirst, kind } from "../kind";

export default kind(
  { label: "Figures", shelf: "Basics", grounds: darkFirst },
  { items: entries("Figures", figure, 9) },
);
