import * as z from "zod/mini";
import { offer } from "~/site/field-groups";
import { choice, expected, labelled, line, optional, paragraph, shownAs } from "~/site/fields";
import { framed, kind } from "../kind";

export default kind(
  {
    label: "Form",
    shelf: "Contact",
    grounds: ["paper"],
    island: "form",
    compactHero: true,
    start: { form: "contact", title: "Tell us what you need", text: "Send a few words, and we will get back to you." },
  },
  {
    form: shownAs("form", z.string(expected("a form"))),
    title: labelled("Heading beside the form", line),
    text: optional(paragraph),
    features: framed.features,
    details: labelled("Details beside the form", optional(choice("phone and email", "all"))),
    offer,
    call: labelled("Word before the phone number, under the headline on phones", optional(line)),
  },
);
