import * as z from "zod/mini";
import { slugify } from "~/domain/slugify";
import { action } from "../field-groups";
import { group, labelled, line, list, optional, paragraph } from "../fields";
import { page } from "./page";

const category = group({
  name: line.check(
    z.refine((name) => !["", "all"].includes(slugify(name)), 'needs a letter or a digit, and cannot be "All"'),
  ),
  formerNames: labelled("Former names, which articles may still use", optional(list(line))),
});

/** The blog's filter, in the order of its buttons. */
const categories = list(category, 0).check(
  z.refine((all) => new Set(all.map(({ name }) => slugify(name))).size === all.length, "has the same name twice"),
);

export const blog = group({
  ...page.shape,
  categories,
  words: labelled(
    "Headings and links of the list",
    group({
      all: labelled("The filter for every category", line),
      featured: line,
      latest: line,
      earlier: line,
      readMore: line,
      viewAll: line,
    }),
  ),
  articleActions: list(action, 0),
  postNotFound: group({ title: line, text: paragraph }),
});
