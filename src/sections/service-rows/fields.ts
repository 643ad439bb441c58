import { headed } from "../kind";

export default headed({ label: "Rows of services", shelf: "From the site", once: true }, {});
