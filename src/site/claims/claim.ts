// What the shipped site says in the firm's name, and where a document says it.
import type * as z from "zod/mini";
import { isShown, type Section } from "~/sections/section";
import { valueAt } from "../data-paths";
import type { Control } from "../fields";
import { mapFields } from "../map-fields";
import type { FieldPath } from "../mistakes";
import { schemaFor } from "../schema-for";
import type { Figures } from "../schemas/figures";

export const groupNames = ["details", "figures", "clients", "promises", "articles", "counsel", "server"] as const;
export type GroupName = (typeof groupNames)[number];

export interface Claim {
  key: string;
  label: string;
  note?: string;
  /** The shipped words that can be swapped for others. */
  words?: RegExp;
  /** Where those words are stored once. */
  figure?: keyof Figures;
  /** What the same entry must also say, for words as common as "70%". */
  beside?: RegExp;
  /** Other ways of saying it, which only a person can reword. */
  also?: RegExp;
  /** A document in which the same words mean something else. */
  except?: string;
  /** Edits that take it out of a sentence and leave the rest whole. */
  cuts?: [words: RegExp, left: string][];
  /** By document: a field, or a `#section`. For a claim with words, they count only while the document has those. */
  parts?: Record<string, string[]>;
  /** The site cannot do without it. */
  stays?: true;
  /** What a person still has to decide once it is removed. */
  afterRemoval?: string;
}

interface Text {
  path: FieldPath;
  text: string;
}

export const placeholderOf = (figure: keyof Figures): string => `{company.figures.${figure}}`;
export const holdsWords = (control?: Control): boolean => ["line", "paragraph", "prose"].includes(String(control));
export const sectionsOf = (data: unknown): Section[] => Object(data).sections ?? [];

/** The words of a published document that visitors can see. */
export function shownTexts(id: string, data: unknown): Text[] {
  const texts: Text[] = [];
  mapFields(schemaFor(id) as z.ZodMiniType, data, (text, { path, control }) => {
    const section = path[0] === "sections" && sectionsOf(data)[Number(path[1])];
    // An article's text is searched, but only a person rewords it.
    if ((holdsWords(control) || control === "markdown") && (!section || isShown(section))) texts.push({ path, text });
    return text;
  });
  return texts;
}

/** Whether the text at `path` has the claim's shipped words typed out, as a page stored by an earlier release does. */
export function spellsOut({ words, beside }: Claim, data: unknown, { path, text }: Text): boolean {
  if (!words?.test(text)) return false;
  const entry = Object.values(Object(valueAt(data, path.slice(0, -1))));
  return !beside || entry.some((value) => typeof value === "string" && beside.test(value));
}

export function makes(claim: Claim, data: unknown, place: Text): boolean {
  const { figure, also } = claim;
  const isNamed = figure && place.text.includes(placeholderOf(figure));
  return Boolean(isNamed || spellsOut(claim, data, place) || also?.test(place.text));
}

/** The claim's fields in a document, and those of its sections that are shown. */
export function partsIn(claim: Claim, id: string, data: unknown, texts: Text[]): string[] {
  if ((claim.words || claim.also) && !texts.some((place) => makes(claim, data, place))) return [];
  return (claim.parts?.[id] ?? []).filter(
    (part) =>
      !part.startsWith("#") || sectionsOf(data).some((section) => `#${section.id}` === part && isShown(section)),
  );
}
