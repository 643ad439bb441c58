import * as z from "zod/mini";
import { exactly, group, labelled, line, lineOrBlank, measure, paragraph, shownAs } from "~/site/fields";
import { example, headed } from "../kind";

/** In feet. */
const area = group({ name: lineOrBlank, x: measure, y: measure, width: measure, depth: measure });

/** The walls of its area stop its view. It aims in degrees clockwise from the right-hand edge of the plan. */
const camera = group({
  view: labelled("What it watches", line),
  area: group({ ...area.shape, name: shownAs("fixed", z.string()) }),
  x: measure,
  y: measure,
  aim: measure,
  lensDegrees: measure,
  targetFeet: measure,
  pixelsAcross: measure,
  megabits: measure,
});
export type PlannedCamera = z.infer<typeof camera>;

export default headed(
  { label: "A camera plan", shelf: "Examples" },
  {
    example: example({
      alt: labelled("Description for screen readers", paragraph),
      rooms: exactly(7, area),
      parking: area,
      cameras: exactly(6, camera),
      columns: labelled("Column headings", exactly(4, line)),
      retentionDays: measure,
      headroomPercent: measure,
      storage: labelled(
        "Lines of the storage sum",
        group({ stream: line, day: line, retained: line, installed: line }),
      ),
    }),
  },
);
