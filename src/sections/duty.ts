import { source } from "~/site/field-groups";
import { group, labelled, line, paragraph } from "~/site/fields";

/** Something the law asks of an agency, and the firm's part in meeting it. */
export const duty = group({
  title: line,
  law: line,
  rule: labelled("What the law asks", paragraph),
  ourPart: paragraph,
  source,
});

export const dutyLabels = labelled("Headings within each duty", group({ rule: line, ourPart: line }));
