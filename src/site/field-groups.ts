// The groups of fields that pages share.
import type * as z from "zod/mini";
import {
  choice,
  type Group,
  group,
  icon,
  labelled,
  line,
  link,
  list,
  optional,
  paragraph,
  prose,
  type Shape,
  scene,
  serviceSlug,
} from "./fields";

/** What search engines and link previews are told about a page. The company's name is added to the title. */
export const meta = labelled(
  "Picture and search listing",
  group({ title: line, description: paragraph, keywords: list(line, 0), scene: labelled("Picture", scene) }),
);
export type PageMeta = z.infer<typeof meta>;

/** A file opens in a new tab or is saved. A form's page may open with its meeting times showing. */
export const action = group({
  label: labelled("Text", line),
  href: labelled("Link", link),
  opens: labelled("What it opens", optional(choice("new-tab", "download", "meeting-times"))),
});
export type Action = z.infer<typeof action>;

export const buttons = labelled("Buttons", list(action, 1, 3));
const eyebrow = labelled("Small line above the heading", line);
export const checklist = labelled("Checklist", list(line, 0, 12));

export const hero = labelled(
  "Top of the page",
  group({
    eyebrow,
    title: labelled("Headline", line),
    lead: labelled("Introduction", paragraph),
    actions: optional(buttons),
  }),
);
export type HeroCopy = z.infer<typeof hero>;

export const closing = labelled(
  "Call to action",
  group({ title: line, text: paragraph, actions: labelled("Buttons", list(action, 0, 3)) }),
);
export type ClosingCopy = z.infer<typeof closing>;

/** Where a figure or rule that is not the firm's own was published. */
export const source = group({ label: labelled("Name", line), href: labelled("Link", link) });
export type Source = z.infer<typeof source>;

export const figure = group({ value: labelled("Figure", line), label: labelled("What it counts", line) });
export const figures = list(figure, 1, 9);

/** A labeled value, as in the title block of a drawing. */
export const fact = group({ label: line, value: line });
export type Fact = z.infer<typeof fact>;

/** The first cell of each row is its heading. */
export const table = group({
  caption: labelled("Description for screen readers", line),
  columns: labelled("Column headings", list(line, 2, 6)),
  rows: labelled("Rows, with a cell for each column", list(list(line, 2, 6), 1, 50)),
});
export type TableCopy = z.infer<typeof table>;

/** A law or program that bears on a purchase. */
export const citedRule = group({ title: line, text: paragraph, source });
export type CitedRule = z.infer<typeof citedRule>;

export const plainPoint = group({ title: line, description: paragraph });
export const point = group({
  icon: optional(icon),
  stat: labelled("Large figure", optional(line)),
  ...plainPoint.shape,
  features: optional(checklist),
  source: optional(source),
});
export type Point = z.infer<typeof point>;

export function pointWith<More extends Shape>(more: More): Group<typeof plainPoint.shape & More> {
  return group({ ...plainPoint.shape, ...more });
}

export const heading = group({
  eyebrow: labelled("Small line above the heading", optional(line)),
  title: labelled("Heading", line),
  intro: labelled("Introduction", optional(prose)),
});
export type SectionCopy = z.infer<typeof heading>;

/** A section's list. Emptying it takes the section off the page. */
export function entries<Item extends z.ZodMiniType>(label: string, item: Item, most = 24): z.ZodMiniArray<Item> {
  return labelled(label, list(item, 0, most));
}

/** On a list's entry, which then comes off the site with that service. */
export const ofService = labelled("Shown only while this service is on the site", optional(serviceSlug));

/** Another way to ask, beside a form. */
export const offer = labelled(
  "Offer beside the form",
  optional(group({ title: line, text: paragraph, actions: buttons })),
);
