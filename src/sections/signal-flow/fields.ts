import type * as z from "zod/mini";
import { exactly, group, labelled, line, measure, paragraph } from "~/site/fields";
import { example, framed, headed, sideBySide } from "../kind";

const device = group({ name: line, detail: line, column: measure, row: measure });
export type Device = z.infer<typeof device>;

export default headed(
  { label: "A signal flow", shelf: "Examples", layouts: sideBySide },
  {
    rule: framed.rule,
    example: example({
      alt: labelled("Description for screen readers", paragraph),
      devices: exactly(11, device),
      legend: group({ voice: line, audio: line, video: line, control: line }),
    }),
  },
);
