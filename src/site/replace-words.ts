// Find and replace in the words that people read, leaving addresses, placeholders and Markdown's marks as they are.
import { mapFields } from "./map-fields";
import { schemaFor } from "./schema-for";

type Span = [start: number, end: number];

/** Placeholders and addresses are read, so one may be replaced whole, but never in part. */
const indivisible =
  /\{[\w.]+\}|(?:https?:\/\/|www\.|(?<![^\s(])\/(?=\w))[^\s<>()[\]]*[\w/]|(?<![\w.+@-])[\w.+@-]+\.[a-z]{2,}\b/gi;

const unreadMarkdown = new RegExp(
  [
    /\]\((?:[^()\n]|\([^()\n]*\))*\)|\]\[[^[\]\n]*\]|\[\^[^[\]\s]*\]|^ {0,3}\[[^[\]\n]*\]: *\S+/, // targets and labels
    /```[^`]*```|`[^`\n]*`|<[^<>\n]*>|&#?\w+;|:[a-z][\w+-]*:/, // code, tags, entities and emoji
    /^[ \t]*(?:[-+]|\d+[.)]) |^[-=|: ]+$|(?<!\\)(?:[*_[\]|#>~]|!(?=\[))/, // marks
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

const alike = ["'‘’", '"“”', "-‐–"];
const isWordy = (character = ""): boolean => /[\p{L}\p{N}]/u.test(character);
const isCapitals = (text: string): boolean => /\p{Lu}.*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
const capitalised = (text: string): string => text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());

/** Whole words and numbers, with a plural's ending as the one group. An abbreviation keeps its case: "IT" is not "it". */
function patternFor(phrase: string): RegExp {
  const characters = [...phrase.trim().replace(/\s+/g, " ")];
  const parts = characters.map((character) => {
    if (isWordy(character)) return character;
    if (character === " ") return "(?:[^\\S\\n]+|[^\\S\\n]*\\n[^\\S\\n]*)";
    const forms = alike.find((forms) => forms.includes(character)) ?? character;
    return `\\\\?[${forms.replace(/[\\\]^-]/g, "\\$&")}]`;
  });
  const start = isWordy(characters[0]) ? "(?<![\\p{L}\\p{N}]|\\d[.,](?=\\d))" : "";
  const plural = /\p{L}{3}$/u.test(phrase) ? "(s|(?<=[sxz]|[cs]h)es|)" : "()";
  const end = isWordy(characters.at(-1)) ? "(?![\\p{L}\\p{N}]|(?<=\\d)[.,]\\d)" : "";
  return new RegExp(start + parts.join("") + plural + end, isCapitals(phrase) ? "gu" : "giu");
}

/** The replacement takes on whatever sets the found words' case apart from the typed ones'. */
function inCaseOf(found: string, find: string, replace: string): string {
  if (found === find || find.toLowerCase() === replace.toLowerCase()) return replace;
  if (isCapitals(found)) return found.length > 4 ? replace.toUpperCase() : replace;
  if (/^\p{Ll}/u.test(found))
    return /^\p{Lu}\p{Ll}/u.test(find) && !/^\S+\p{Lu}/u.test(replace)
      ? replace.charAt(0).toLowerCase() + replace.slice(1)
      : replace;
  const isTitle = found.includes(" ") && !/(^| )\p{Ll}{4}/u.test(found) && /\p{Lu}/u.test(found);
  if (isTitle) return capitalised(replace.replace(/\S{4,}/g, capitalised));
  return /^\p{Lu}/u.test(found) ? capitalised(replace) : replace;
}

function pluralOf(words: string): string {
  if (/[^aeiou]y$/.test(words)) return `${words.slice(0, -1)}ies`;
  if (/(ss|[xz]|[cs]h)$/.test(words)) return `${words}es`;
  return /[^\P{L}s]$/u.test(words) ? `${words}s` : words;
}

const asMarkdown = (words: string): string => words.replace(/[\\*_[\]<>`|~#]|^[-+](?= )|(?<=^\d+)[.)](?= )/g, "\\$&");

/** Stands where words were deleted, until the space and the marks that held only them have gone too. */
const gap = "\uFFFF";
const closeGaps = (text: string): string =>
  text
    .replace(/([*_]{1,3})\uFFFF\1/g, gap)
    .replace(/(?<!!)\[\uFFFF\]\([^()]*\)/g, gap)
    .replace(/ \uFFFF|\uFFFF ?/g, "");

const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length]);

type Replacer = (text: string, isMarkdown: boolean) => string;

export function replacerOf(find: string, replace: string): Replacer {
  const pattern = patternFor(find);
  // "camera" to "dome camera" leaves a "dome camera" alone, so doing it twice changes nothing more.
  const done = replace.length > find.length ? patternFor(replace) : undefined;
  return (text, isMarkdown) => {
    if (text.search(pattern) < 0) return text;
    const closed = [...(isMarkdown ? spansOf(text, unreadMarkdown) : []), ...(done ? spansOf(text, done) : [])];
    const wholes = spansOf(text, indivisible);
    const changed = text.replace(pattern, (match: string, ending: string, start: number) => {
      const end = start + match.length;
      const touches = ([from, to]: Span): boolean => from < end && to > start;
      const cuts = (span: Span): boolean => touches(span) && (span[0] < start || span[1] > end);
      if (closed.some(touches) || wholes.some(cuts)) return match;
      if (!replace) return gap;
      const cased = inCaseOf(match.slice(0, match.length - ending.length), find, replace);
      const words = ending ? pluralOf(cased) : cased;
      return isMarkdown ? asMarkdown(words) : words;
    });
    return replace ? changed : closeGaps(changed);
  };
}

export interface FieldChange {
  field: string;
  before: string;
  after: string;
}

/** What would change in a document, which may be a half-typed draft. */
export function replacementsIn(id: string, data: unknown, replacer: Replacer): FieldChange[] {
  const schema = schemaFor(id);
  const changes: FieldChange[] = [];
  if (!schema) return changes;
  mapFields(schema, data, (before, { path, control }) => {
    const field = path.join(".");
    const isMarkdown = control === "prose" || control === "markdown";
    const isRead = isMarkdown || ((control === "line" || control === "paragraph") && !/^(slug|address)$/.test(field));
    const after = isRead ? replacer(before, isMarkdown) : before;
    if (after !== before) changes.push({ field, before, after });
    return before;
  });
  return changes;
}
