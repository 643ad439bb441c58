import { offer } from "~/site/field-groups";
import { choice, labelled, line, optional, paragraph } from "~/site/fields";
import { framed, kind } from "../kind";

export default kind(
  {
    label: "Contact form",
    shelf: "Contact",
    grounds: ["paper"],
    island: "contact",
    compactHero: true,
    start: { title: "Tell us what you need", text: "Send a few words, and we will get back to you." },
  },
  {
    title: labelled("Heading beside the form", line),
    text: optional(paragraph),
    features: framed.features,
    details: labelled("Details beside the form", optional(choice("phone and email", "all"))),
    offer,
    call: labelled("Word before the phone number, under the headline on phones", optional(line)),
  },
);
