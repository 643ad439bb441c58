import { closing } from "~/site/field-groups";
import { kind } from "../kind";
import { getInTouch } from "../starts";

export default kind(
  {
    label: "Call to action",
    shelf: "Contact",
    grounds: ["ink"],
    start: {
      title: "Ready to talk?",
      text: "Tell us what you need, and we will take it from there.",
      actions: [getInTouch],
    },
  },
  { ...closing.shape },
);
