import { entries, pointWith } from "~/site/field-groups";
import { labelled, line } from "~/site/fields";
import { headed } from "../kind";

export default headed(
  { label: "Values with proof", shelf: "Proof" },
  { proofLabel: labelled("Heading of each proof", line), items: entries("Values", pointWith({ proof: line })) },
);
