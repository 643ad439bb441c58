import { entries } from "~/site/field-groups";
import { group, line, prose } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  {
    label: "Questions and answers",
    shelf: "Basics",
    layouts: ["heading-beside", "heading-above"],
    start: {
      title: "Common questions",
      items: [
        { question: "How do we get started?", answer: "Call {company.phone} and tell us what you need." },
        { question: "What should we have ready?", answer: "A rough idea of your locations, people and timing." },
      ],
    },
  },
  { items: entries("Questions", group({ question: line, answer: prose }), 40) },
);
