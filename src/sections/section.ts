// A section of any kind, as it is stored.
import * as z from "zod/mini";
import { limits } from "~/domain/limits";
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
  return !section.hidden && !("items" in section && section.items?.length === 0);
}

/** A draft may hold a section of no known kind. */
export const kindLabel = ({ type }: Section): string => kinds[type]?.label ?? "Section";

/** What an owner knows it by: its kind and its heading. */
export function sectionName(section: Section): string {
  return "title" in section && section.title ? `${kindLabel(section)} “${section.title}”` : kindLabel(section);
}

/** Random, so that it is not the id of a removed section, or of one that a colleague is adding. */
export function withNewId(section: Section): Section {
  return { ...section, id: `${section.type}-${Math.random().toString(36).slice(2, 8)}` };
}

/** Where a new section goes unless a place is chosen: last, but above the call to action that closes the page. */
export function usualPlace(sections: Section[]): number {
  return sections.findLastIndex(({ type }) => type !== "call" && type !== "shared-call") + 1;
}

/** Why a page with these sections cannot take one more of a kind. */
export function obstacleTo(type: SectionType, sections: Section[]): string | undefined {
  if (sections.length >= limits.sections) return `has room for only ${limits.sections} sections`;
  if (kinds[type]?.island && sections.some((other) => kinds[other.type]?.island)) return "already has a form";
  if (kinds[type]?.once && firstOf(sections, type)) return "already has one of these, and can hold only one";
  return undefined;
}

export function firstOf<Type extends SectionType>(sections: Section[], type: Type): SectionOf<Type> | undefined {
  return sections.find((section) => section.type === type) as SectionOf<Type> | undefined;
}
