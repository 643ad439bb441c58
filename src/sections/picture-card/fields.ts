import { kind } from "../kind";
import { pitch } from "../pitch";
import { invitation } from "../starts";

export default kind(
  { label: "Card with a picture", shelf: "Basics", grounds: ["paper", "white"], start: invitation },
  { ...pitch },
);
