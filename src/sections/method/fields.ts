import { checklist, pointWith } from "~/site/field-groups";
import { group, labelled, line, list, paragraph } from "~/site/fields";
import { framed, headed, lightGrounds } from "../kind";

export default headed(
  { label: "Method, scope and reasons", shelf: "Proof", grounds: lightGrounds },
  {
    methodology: labelled(
      "Method",
      group({ title: line, items: labelled("Steps", list(pointWith({ features: framed.features }), 1, 12)) }),
    ),
    tested: labelled("Scope", group({ title: line, items: checklist })),
    whyChoose: labelled("Why choose us", group({ title: line, intro: labelled("Text", paragraph) })),
  },
);
