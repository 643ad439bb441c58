import { list, serviceSlug } from "~/site/fields";
import { kind } from "../kind";

export default kind(
  { label: "Related services and articles", shelf: "From the site", grounds: ["paper", "white"] },
  { services: list(serviceSlug, 0, 9) },
);
