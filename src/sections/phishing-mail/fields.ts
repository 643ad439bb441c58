import * as z from "zod/mini";
import { plainPoint } from "~/site/field-groups";
import { choice, exactly, group, labelled, line, list } from "~/site/fields";
import { example, headed } from "../kind";

/** Plain words, or words marked with the number of a clue. */
const passage = z.union([
  labelled("Words", line),
  labelled("Clue", group({ clue: labelled("Number of the clue", choice("1", "2", "3", "4")), text: line })),
]);
export type Passage = z.infer<typeof passage>;

export default headed(
  { label: "A phishing message", shelf: "Examples" },
  {
    example: example({
      subject: line,
      headers: exactly(2, group({ label: line, line: labelled("Text", list(passage)) })),
      paragraphs: exactly(4, list(passage)),
      clues: exactly(4, plainPoint),
    }),
  },
);
