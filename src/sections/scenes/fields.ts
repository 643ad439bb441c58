import { entries, pointWith } from "~/site/field-groups";
import { framed, headed } from "../kind";

export default headed(
  {
    label: "Pictures with captions",
    shelf: "Basics",
    start: {
      title: "Where we work",
      items: [
        { title: "In the office", description: "Where your people do their work.", scene: "commercial" },
        { title: "In meetings", description: "Where they come together.", scene: "conference-room" },
        { title: "Across the site", description: "And everywhere in between.", scene: "campus" },
      ],
    },
  },
  { items: entries("Pictures", pointWith({ scene: framed.scene })) },
);
