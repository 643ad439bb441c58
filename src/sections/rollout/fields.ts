import * as z from "zod/mini";
import { entries, pointWith } from "~/site/field-groups";
import { expected, labelled, line } from "~/site/fields";
import { headed, lightGrounds } from "../kind";

const week = z
  .int(expected("a whole number"))
  .check(z.gte(1, "should be 1 or more"), z.lte(104, "should be 104 or less"));
const step = pointWith({ firstWeek: week, lastWeek: week }).check(
  z.refine(({ firstWeek, lastWeek }) => firstWeek <= lastWeek, {
    path: ["lastWeek"],
    error: "is before the first week",
  }),
);

export default headed(
  { label: "A schedule by week", shelf: "Examples", grounds: lightGrounds },
  {
    week: labelled("Word for one week", line),
    weeks: labelled("Word for several weeks", line),
    items: entries("Steps", step),
  },
);
