import type * as z from "zod/mini";
import { choice, group, labelled, line, list } from "~/site/fields";
import { example, kind, lightGrounds } from "../kind";
import { pitch } from "../pitch";

export const months = ["Aug", "Sep", "Oct", "Nov", "Dec", "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul"] as const;

/** Work that runs from one of the months to another, both included. */
const season = group({ title: line, from: choice(...months), to: choice(...months) });
export type Season = z.infer<typeof season>;

export default kind(
  { label: "Offer over a school year", shelf: "Examples", grounds: lightGrounds },
  { ...pitch, example: example({ items: labelled("Seasons", list(season, 1, 12)) }) },
);
