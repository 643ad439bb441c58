import { headed } from "../kind";

export default headed({ label: "Cards of case studies", shelf: "From the site" }, {});
