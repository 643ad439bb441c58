import { action } from "~/site/field-groups";
import { list } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Phone and email", shelf: "Contact", layouts: ["heading-beside", "heading-above"] },
  { buttons: list(action, 0, 3) },
);
