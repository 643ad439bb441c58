import { darkFirst, kind } from "../kind";

export default kind({ label: "Mission and vision", shelf: "From the site", grounds: darkFirst }, {});
