import { plainPoint, pointWith } from "../field-groups";
import { group, labelled, line, list, paragraph, scene } from "../fields";

const passage = group({ title: line, text: paragraph });

/** The standing text of the Word proposal. Its method is that of the Penetration Testing page. */
export const proposal = group({
  title: line,
  scene,
  summary: passage,
  scope: passage,
  methodTitle: labelled("Heading above the method", line),
  timeline: group({ title: line, items: labelled("Steps", list(pointWith({ when: line }), 1, 12)) }),
  deliverables: group({ title: line, items: list(plainPoint, 1, 12) }),
  price: group({ ...passage.shape, missing: labelled("In place of a price that is not yet entered", line) }),
  acceptance: passage,
});
