import { closing } from "~/site/field-groups";
import { kind } from "../kind";

export default kind({ label: "Call to action", shelf: "Contact", grounds: ["ink"] }, { ...closing.shape });
