// What a kind of section declares in its `fields.ts`.
import { buttons, checklist, citedRule, figure, heading, source } from "~/site/field-groups";
import { choice, type Group, group, labelled, line, optional, paragraph, type Shape, scene } from "~/site/fields";

export const grounds = ["white", "paper", "ink"] as const;
export type Ground = (typeof grounds)[number];
export const lightGrounds: Ground[] = ["white", "paper"];
export const darkFirst: Ground[] = ["ink", "paper", "white"];

export type Layout = "heading-above" | "heading-beside" | "text-left" | "text-right";
export const stacked: Layout[] = ["heading-above", "heading-beside"];
export const sideBySide: Layout[] = ["text-left", "text-right"];

export const shelves = ["Basics", "Proof", "From the site", "Contact", "Law and purchasing", "Examples"] as const;

export interface Traits {
  label: string;
  /** Where the editor offers it. */
  shelf: (typeof shelves)[number];
  /** Those that it can stand on, best first. A section with none is drawn within the hero. */
  grounds?: readonly Ground[];
  /** A kind with layouts is drawn inside the common frame. The first is its usual one. */
  layouts?: Layout[];
  /** A page can hold only one of this kind. */
  once?: true;
  /** A page can hold only one section with an island. */
  island?: "form" | "newsletter";
  /** As the first section, it is the page's business, so the hero makes room for it. */
  compactHero?: true;
  /** The fields of a new one. With none, it starts as the first of its kind in content/. */
  start?: object;
  /** For a kind that starts with nothing to show: what fills its picture in the editor. */
  pictured?: object;
}

export type Kind<Fields extends Shape = Shape> = Traits & { fields: Fields };

/** What the frame draws for any kind that lists it among its fields. */
export const framed = {
  scene: labelled("Picture", scene),
  features: optional(checklist),
  figure: labelled("Large figure", optional(figure)),
  source: optional(source),
  rule: labelled("Note on the law", optional(citedRule)),
  actions: optional(buttons),
};

const layoutField = (
  layouts: Layout[],
): { layout: ReturnType<typeof optional<ReturnType<typeof choice<Layout>>>> } => ({
  layout: optional(choice(...layouts)),
});

export type Headed<Fields extends Shape> = Kind<typeof heading.shape & ReturnType<typeof layoutField> & Fields>;

export function kind<Fields extends Shape>(traits: Traits, fields: Fields): Kind<Fields> {
  return { ...traits, fields };
}

/** A kind whose view is only what stands under or beside a heading. */
export function headed<Fields extends Shape>(traits: Traits, fields: Fields): Headed<Fields> {
  const { layouts = ["heading-above"] } = traits;
  const all = { ...heading.shape, ...fields, ...(layouts.length > 1 && layoutField(layouts)) };
  return { ...traits, layouts, fields: all } as Headed<Fields>;
}

const caption = { title: line, note: labelled("Note that says it is made up", paragraph) };

/** A sample of the firm's work. The frame adds its title and note, so that nobody takes it for a client's data. */
export function example<Fields extends Shape>(fields: Fields): Group<typeof caption & Fields> {
  return group({ ...caption, ...fields });
}
