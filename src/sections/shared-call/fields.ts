import { kind } from "../kind";

export default kind({ label: "The shared call to action", shelf: "Contact", grounds: ["ink"] }, {});
