import { plainPoint, pointWith } from "../field-groups";
import { group, labelled, line, list, paragraph, scene } from "../fields";

const passage = group({ title: line, text: paragraph });

const price = group({ ...passage.shape, missing: labelled("In place of a price that is not yet entered", line) });

/** The standing text of the Word proposal for a penetration test. Its method is that of the Penetration Testing page. */
export const proposal = group({
  title: line,
  scene,
  summary: passage,
  scope: passage,
  methodTitle: labelled("Heading above the method", line),
  timeline: group({ title: line, items: labelled("Steps", list(pointWith({ when: line }), 1, 12)) }),
  deliverables: group({ title: line, items: list(plainPoint, 1, 12) }),
  price,
  acceptance: passage,
});

/** The same for any other work. */
export const generalProposal = group({
  title: line,
  scene,
  summary: passage,
  scope: passage,
  parts: labelled("Parts to finish in Word", list(passage, 1, 12)),
  price,
  acceptance: passage,
});
