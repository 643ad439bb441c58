import { framed, headed, sideBySide } from "../kind";
import { invitation } from "../starts";

export default headed(
  { label: "Text beside a picture", shelf: "Basics", layouts: sideBySide, start: invitation },
  { scene: framed.scene, features: framed.features, figure: framed.figure, rule: framed.rule, actions: framed.actions },
);
