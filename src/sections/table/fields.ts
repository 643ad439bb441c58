import { table } from "~/site/field-groups";
import { headed } from "../kind";

export default headed({ label: "Table", shelf: "Basics" }, { table });
