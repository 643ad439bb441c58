import type * as z from "zod/mini";
import { isShown, kinds, sectionSchema } from "~/sections/section";
import { valueAt } from "../data-paths";
import { type FieldPlace, mapFields } from "../map-fields";
import { schemaFor } from "../schema-for";
import { type Claim, holdsWords, makes, partsIn, placeholderOf, sectionsOf, shownTexts, spellsOut } from "./claim";

/** Not after a short name with a full stop, such as "St." or "Fla." */
const betweenSentences = /(?<=[.!?])(?<!\b[A-Z][a-z]{0,3}\.) +(?=[A-Z{])/;

/** A document with the claim's words swapped for `typed`, or for the placeholder of its figure. */
export function withClaimChanged(claim: Claim, id: string, data: unknown, typed: string): unknown {
  if (id === claim.except) return data;
  return mapFields(schemaFor(id) as z.ZodMiniType, data, (text, { path, control }) => {
    if (!claim.words || !holdsWords(control) || !spellsOut(claim, data, { path, text })) return text;
    return text.replace(new RegExp(claim.words, `${claim.words.flags}g`), (old) => {
      if (claim.figure) return placeholderOf(claim.figure);
      const words = control === "prose" ? typed.replace(/[\\`*_[\]<>~&]/g, "\\$&") : typed;
      return /^[A-Z]/.test(old) ? words.charAt(0).toUpperCase() + words.slice(1) : words;
    });
  });
}

/** What is left of each text of `data`: its other clauses and sentences, or nothing. */
function remover(claim: Claim, data: unknown): (text: string, place: FieldPlace) => string | undefined {
  return (text, { path, control }) => {
    if (!holdsWords(control)) return text;
    const says = (words: string): boolean => makes(claim, data, { path, text: words });
    // An entry explains its large figure, and means nothing without it.
    const stat = valueAt(data, [...path.slice(0, -1), "stat"]);
    if (typeof stat === "string" && says(stat)) return undefined;
    if (!says(text)) return text;
    const cut = (claim.cuts ?? []).reduce((words, [old, left]) => words.replace(old, left), text);
    if (control === "line") return says(cut) ? undefined : cut;
    const lines = cut.split("\n").map((line) => line.split(betweenSentences).filter((sentence) => !says(sentence)));
    const left = lines.map((sentences) => sentences.join(" ")).join("\n");
    return left.replace(/\n{3,}/g, "\n\n").trim() || undefined;
  };
}

/** A document without the claim. A section that is about it is hidden, and a field that cannot be empty is left. */
export function withClaimRemoved(claim: Claim, id: string, data: unknown): unknown {
  if (id === claim.except) return data;
  const parts = partsIn(claim, id, data, shownTexts(id, data));
  const outside = remover(claim, data);
  const rest = mapFields(schemaFor(id) as z.ZodMiniType, data, (text, place) =>
    place.path[0] === "sections" ? text : outside(text, place),
  );
  const sections = sectionsOf(data).map((section) => {
    if (!isShown(section)) return section;
    const remove = remover(claim, section);
    const title = "title" in section && section.title;
    const losesHeading = title && !remove(title, { path: ["title"], control: "line" }) && !kinds[section.type].island;
    return losesHeading || parts.includes(`#${section.id}`)
      ? { ...section, hidden: true }
      : mapFields(sectionSchema, section, remove);
  });
  return sections.length > 0 ? { ...Object(rest), sections } : rest;
}
