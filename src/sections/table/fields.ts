import { table } from "~/site/field-groups";
import { headed } from "../kind";
import { stages } from "../starts";

export default headed(
  {
    label: "Table",
    shelf: "Basics",
    start: {
      title: "At a glance",
      table: { caption: "The stages of the work", columns: ["Stage", "What happens"], rows: stages.map(Object.values) },
    },
  },
  { table },
);
