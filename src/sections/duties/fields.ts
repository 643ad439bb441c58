import { entries } from "~/site/field-groups";
import { paragraph } from "~/site/fields";
import { duty, dutyLabels } from "../duty";
import { headed } from "../kind";

export default headed(
  { label: "Duties under the law", shelf: "Law and purchasing", layouts: ["heading-beside", "heading-above"] },
  { dutyLabels, items: entries("Duties", duty), note: paragraph },
);
