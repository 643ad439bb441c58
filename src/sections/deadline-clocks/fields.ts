import { exactly, group, line, measure } from "~/site/fields";
import { framed, headed, lightGrounds, sideBySide } from "../kind";

export default headed(
  { label: "Deadlines as clocks", shelf: "Law and purchasing", layouts: sideBySide, grounds: lightGrounds },
  { deadlines: exactly(2, group({ hours: measure, label: line })), source: framed.source },
);
