import { plainPoint } from "~/site/field-groups";
import { group, line, list } from "~/site/fields";
import { kind } from "../kind";
import { pitch } from "../pitch";

export default kind(
  { label: "Offer over an insurer’s questions", shelf: "Examples" },
  { ...pitch, questions: group({ title: line, items: list(plainPoint, 1, 12) }) },
);
