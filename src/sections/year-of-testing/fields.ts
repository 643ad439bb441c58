import { exactly, flag, group, line, measure } from "~/site/fields";
import { framed, headed, lightGrounds, sideBySide } from "../kind";

export default headed(
  { label: "A year of testing, compared", shelf: "Examples", layouts: sideBySide, grounds: lightGrounds },
  {
    figure: framed.figure,
    labels: group({ cost: line, tests: line }),
    plans: exactly(2, group({ name: line, costPercent: measure, cost: line, tests: measure, ours: flag })),
  },
);
