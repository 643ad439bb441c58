// The kinds of field that documents are made of. Each gives a type, a check, and what an editor should show for it.

import * as z from "zod/mini";
import { iconNames } from "./icons";
import { isPicture, type PictureRef, type Scene } from "./pictures";
import { sceneNames } from "./scene-names";

/** `line` and `paragraph` are plain words, and `prose` is Markdown. `fixed` is what code or a drawing depends on. */
export type Control =
  | "line"
  | "paragraph"
  | "prose"
  | "link"
  | "twin"
  | "icon"
  | "scene"
  | "picture"
  | "service"
  | "form"
  | "contactChoice"
  | "choice"
  | "color"
  | "timeZone"
  | "date"
  | "markdown"
  | "category"
  | "fixed";

export const fieldNotes = z.registry<{ control?: Control; label?: string }>();

export type Shape = z.core.$ZodShape;
export type Group<Fields extends Shape> = z.ZodMiniObject<Fields, z.core.$strict>;

/** A message that says what the field should hold, and what it holds. */
export function expected(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input == null || input === "" ? `is missing; give ${what}` : `should be ${what}, not ${JSON.stringify(input)}`,
  };
}

export function shownAs<Field extends z.ZodMiniType>(control: Control, field: Field): Field {
  fieldNotes.add(field, { control });
  return field;
}

/** Names a field whose key would mean little to an owner. */
export function labelled<Field extends z.ZodMiniType>(label: string, field: Field): Field {
  const copy = field.clone();
  fieldNotes.add(copy, { ...fieldNotes.get(field), label });
  return copy;
}

const text = (): z.ZodMiniString<string> => z.string(expected("some text"));
const filled = z.regex(/\S/, "is empty");

export const line = shownAs("line", text().check(filled));
export const lineOrBlank = shownAs("line", text());
export const paragraph = shownAs("paragraph", text().check(filled));
export const prose = shownAs("prose", text().check(filled));
export const link = shownAs(
  "link",
  text().check(
    z.regex(
      /^(https?:\/\/|mailto:|tel:|\/(?![/\\])|#)\S*$/i,
      expected("a link that starts with /, #, https://, mailto: or tel:"),
    ),
  ),
);
export const icon = shownAs("icon", z.enum(iconNames, expected("the name of an icon in src/site/icons.ts")));
export const scene = shownAs(
  "scene",
  text().check(
    z.refine(
      (name) => isPicture(name) || sceneNames.some((known) => known === name),
      expected(`one of ${sceneNames.join(", ")}, or an uploaded picture`),
    ),
  ),
) as z.ZodMiniType<Scene, Scene>;
export const picture = shownAs(
  "picture",
  text().check(z.refine(isPicture, expected("an uploaded picture"))),
) as z.ZodMiniType<PictureRef, PictureRef>;
export const serviceSlug = shownAs("service", text());
/** A day, written as 2026-09-30. */
export const date = shownAs("date", z.iso.date(expected("a day such as 2026-09-30")));
export const color = shownAs(
  "color",
  text().check(z.regex(/^#[0-9a-f]{6}$/i, expected("a color written as # and six digits or letters A to F"))),
);
/** An id or anchor that links and code refer to. */
export const anchor = shownAs(
  "fixed",
  text().check(z.regex(/^[a-z][a-z0-9-]*$/, expected("small letters and dashes"))),
);
/** A number that a worked example is drawn from. */
export const measure = shownAs("fixed", z.number(expected("a number")));
export const flag = shownAs("fixed", z.boolean(expected("true or false")));

export function choice<const Option extends string>(...options: Option[]): z.ZodMiniEnum<{ [Name in Option]: Name }> {
  return shownAs("choice", z.enum(options, expected(`one of ${options.join(", ")}`)));
}

export const optional = z.optional;

export function list<Item extends z.ZodMiniType>(item: Item, fewest = 1, most = 24): z.ZodMiniArray<Item> {
  const entries = (count: number): string => (count === 1 ? "one entry" : `${count} entries`);
  return z
    .array(item, expected("a list"))
    .check(
      z.minLength(fewest, `needs at least ${entries(fewest)}`),
      z.maxLength(most, `has room for ${entries(most)}`),
    );
}

/** A list that a drawing has a fixed number of places for. */
export function exactly<Item extends z.ZodMiniType>(count: number, item: Item): z.ZodMiniArray<Item> {
  return list(item, count, count);
}

/** Refuses unknown keys, so that a misspelled optional field is not dropped in silence. */
export function group<Fields extends Shape>(fields: Fields): Group<Fields> {
  const names = Object.keys(fields).join(", ");
  return z.strictObject(fields, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `is not a field; the fields here are ${names}`
        : expected(`a block with ${names}`).error(issue),
  });
}

/** A discriminated union is no instance of `ZodMiniUnion`, though it has the same parts. */
export function isUnion(field: z.core.$ZodType): field is z.ZodMiniUnion {
  return field instanceof z.core.$ZodUnion;
}
