import { headed } from "../kind";

export default headed({ label: "Cards of industries", shelf: "From the site", grounds: ["ink"] }, {});
