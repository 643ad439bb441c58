import * as z from "zod/mini";
import { entries } from "~/site/field-groups";
import { choice, expected, group, labelled, line } from "~/site/fields";
import { duty, dutyLabels } from "../duty";
import { headed, lightGrounds } from "../kind";

const amount = z
  .int(expected("a whole number"))
  .check(z.gte(1, "should be 1 or more"), z.lte(366, "should be 366 or less"));
const deadline = group({ amount, unit: choice("hours", "days"), ...duty.shape });

export default headed(
  { label: "Chart of deadlines", shelf: "Law and purchasing", grounds: lightGrounds },
  { dutyLabels, scale: labelled("Note under the chart", line), items: entries("Deadlines", deadline, 3) },
);
