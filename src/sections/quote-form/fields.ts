import { offer } from "~/site/field-groups";
import { labelled, line } from "~/site/fields";
import { framed, kind } from "../kind";

export default kind(
  { label: "Quote form", shelf: "Contact", grounds: ["paper"], island: "quote", compactHero: true },
  { title: labelled("Heading beside the form", line), features: framed.features, offer },
);
