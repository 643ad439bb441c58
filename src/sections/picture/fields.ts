import { framed, headed, sideBySide } from "../kind";

export default headed(
  { label: "Text beside a picture", shelf: "Basics", layouts: sideBySide },
  { scene: framed.scene, features: framed.features, figure: framed.figure, rule: framed.rule, actions: framed.actions },
);
