import { entries, source } from "~/site/field-groups";
import { exactly, group, labelled, line } from "~/site/fields";
import { headed, lightGrounds } from "../kind";

export default headed(
  { label: "Frameworks compared", shelf: "Law and purchasing", grounds: lightGrounds },
  {
    questions: labelled("Questions asked of each", exactly(3, line)),
    items: entries(
      "Frameworks",
      group({ name: line, audience: labelled("Who it applies to", line), answers: exactly(3, line), source }),
    ),
  },
);
