import { kind } from "../kind";
import { pitch } from "../pitch";

export default kind({ label: "Card with a picture", shelf: "Basics", grounds: ["paper", "white"] }, { ...pitch });
