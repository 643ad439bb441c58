import { entries, source } from "~/site/field-groups";
import { group, labelled, line, paragraph } from "~/site/fields";
import { headed } from "../kind";

const deadline = group({
  limit: labelled("Time allowed", line),
  title: line,
  binds: labelled("Whom it binds", line),
  rule: labelled("What the law asks", paragraph),
  law: labelled("Statute", line),
  source,
});

export default headed(
  { label: "Table of deadlines", shelf: "Law and purchasing" },
  {
    bindsLabel: labelled("Heading over whom each binds", line),
    items: entries("Deadlines", deadline),
    note: labelled("Note under the deadlines", paragraph),
  },
);
