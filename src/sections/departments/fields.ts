import { plainPoint } from "~/site/field-groups";
import { exactly, group, line } from "~/site/fields";
import { kind } from "../kind";
import { pitch } from "../pitch";

export default kind(
  { label: "Offer over a network of departments", shelf: "Examples" },
  { ...pitch, departments: group({ title: line, items: exactly(4, plainPoint) }) },
);
