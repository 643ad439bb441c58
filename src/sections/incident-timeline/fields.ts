import type * as z from "zod/mini";
import { pointWith } from "~/site/field-groups";
import { choice, exactly, flag, group, labelled, line, optional } from "~/site/fields";
import { example, headed } from "../kind";

const actor = choice("intruder", "analyst", "client");
export type Actor = z.infer<typeof actor>;

export default headed(
  { label: "An incident, minute by minute", shelf: "Examples" },
  {
    example: example({
      actors: labelled("Who acts", group({ intruder: line, analyst: line, client: line })),
      events: exactly(6, pointWith({ time: line, actor: labelled("Who acts", actor), turningPoint: optional(flag) })),
    }),
  },
);
