import { checklist, entries, pointWith } from "~/site/field-groups";
import { headed } from "../kind";
import { invitation } from "../starts";

export default headed(
  {
    label: "Rows with checklists",
    shelf: "Basics",
    start: {
      title: "What is included",
      items: [
        { title: "Every project", description: "What to expect from start to finish.", processes: invitation.features },
      ],
    },
  },
  { items: entries("Rows", pointWith({ processes: checklist })) },
);
