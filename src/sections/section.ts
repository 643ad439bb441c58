// A section of any kind, as it is stored.
import * as z from "zod/mini";
import { choice, expected, flag, group, labelled, optional, shownAs } from "~/site/fields";
import { type Ground, grounds, type Kind } from "./kind";
import * as table from "./kinds";

export type SectionType = keyof typeof table;
export const kinds: Record<SectionType, Kind> = table;

const common = {
  /** Also its anchor. */
  id: shownAs(
    "fixed",
    z.string(expected("an id")).check(z.regex(/^[\w-]{1,60}$/, expected("letters, digits and dashes"))),
  ),
  hidden: optional(flag),
  /** The ground that it takes unless a neighbor has it. */
  prefers: optional(shownAs("fixed", choice(...grounds))),
};

type FieldsOf<Type extends SectionType> = typeof common & (typeof table)[Type]["fields"];
export type SectionOf<Type extends SectionType> = { type: Type } & z.core.$InferObjectOutput<
  FieldsOf<Type>,
  Record<never, never>
>;
export type Section = { [Type in SectionType]: SectionOf<Type> }[SectionType];

/** What a kind's view is given. Its prose is HTML by then. */
export type Props<Type extends SectionType> = SectionOf<Type> & { ground: Ground };

const options = Object.entries(kinds).map(([type, { label, fields }]) =>
  labelled(label, group({ type: shownAs("fixed", z.literal(type)), ...common, ...fields })),
);

export const sectionSchema = z.discriminatedUnion(
  "type",
  options as [(typeof options)[number]],
  expected("one of the kinds of section"),
) as z.ZodMiniType as z.ZodMiniType<Section>;

/** A section whose list has been emptied is left off the page, as a hidden one is. */
export function isShown(section: Section): boolean {
  return !section.hidden && !("items" in section && section.items.length === 0);
}

export function firstOf<Type extends SectionType>(sections: Section[], type: Type): SectionOf<Type> | undefined {
  return sections.find((section) => section.type === type) as SectionOf<Type> | undefined;
}
