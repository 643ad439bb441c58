import * as z from "zod/mini";
import { limits } from "~/domain/limits";
import { sectionSchema } from "~/sections/section";
import { checklist, hero, meta } from "../field-groups";
import {
  anchor,
  choice,
  expected,
  type Group,
  group,
  icon,
  labelled,
  line,
  link,
  list,
  optional,
  paragraph,
  type Shape,
  shownAs,
} from "../fields";
import { languages } from "../languages";

export const longestAddress = 80;

const address = shownAs(
  "line",
  z
    .string(expected("an address"))
    .check(
      z.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, expected("small letters, digits and dashes, such as storm-plan")),
      z.maxLength(longestAddress, `has room for ${longestAddress} characters`),
    ),
);

function placed<const Type extends string, Fields extends Shape>(
  type: Type,
  label: string,
  fields: Fields,
): Group<{ type: z.ZodMiniLiteral<Type> } & Fields> {
  return labelled(label, group({ type: shownAs("fixed", z.literal(type)), ...fields }));
}

const alone = placed("page", "Where it is listed", {
  footer: labelled("Link in the footer", choice("no", "yes")),
  search: labelled("Offered to search engines", choice("yes", "no")),
});

/** How a service appears away from its own page: in menus, on cards and in the contact form. */
const service = placed("service", "Card and menu entry", {
  /** Its anchor among the rows of services, where that is not its slug. */
  anchor: optional(anchor),
  title: line,
  description: paragraph,
  tooltip: labelled("One line for the menu", line),
  icon,
  features: checklist,
  contactChoice: labelled("Box that it ticks on the contact form", optional(shownAs("contactChoice", z.string()))),
});

const caseStudy = placed("case-study", "Card among the case studies", {
  category: line,
  title: line,
  description: labelled("Summary", paragraph),
});

export const page = group({
  hero,
  sections: list(sectionSchema, 0, limits.sections),
  placement: labelled(
    "Where it is listed",
    z.discriminatedUnion("type", [alone, service, caseStudy], expected("a page, a service or a case study")),
  ),
  address: labelled("Last part of its address", address),
  language: labelled("Language, if not English", optional(choice(...languages))),
  twin: labelled(
    "This page in the other language",
    optional(shownAs("twin", link.check(z.regex(/^\/(?!blog\/)[\w/-]*$/, expected("one of this site's pages"))))),
  ),
  meta,
});
export type PageDocument = z.infer<typeof page>;

export type Service = z.infer<typeof service> & { slug: string; scene: PageDocument["meta"]["scene"] };

export const home = group({
  ...page.shape,
  placement: shownAs("fixed", alone.clone()),
  address: shownAs("fixed", z.literal("", "cannot be changed for Home")),
});
