import { kind } from "../kind";

export default kind(
  { label: "List of articles", shelf: "From the site", grounds: ["white"], once: true, compactHero: true },
  {},
);
