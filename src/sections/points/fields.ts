import * as z from "zod/mini";
import { entries, ofService, point } from "~/site/field-groups";
import { choice, group, labelled, optional, paragraph } from "~/site/fields";
import { framed, headed, sideBySide, stacked } from "../kind";
import { benefits } from "../starts";

export default headed(
  {
    label: "Points",
    shelf: "Basics",
    layouts: [...stacked, ...sideBySide],
    start: { title: "What to expect", items: benefits },
  },
  {
    items: entries("Points", group({ ...point.shape, service: ofService })),
    columns: labelled("Most in a row", optional(choice("1", "2", "3", "4"))),
    note: labelled("Note under the points", optional(paragraph)),
    codes: labelled("Show the firm's procurement codes", optional(z.boolean())),
    actions: framed.actions,
  },
);
