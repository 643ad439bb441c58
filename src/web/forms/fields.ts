export interface Option {
  value: string;
  label: string;
}

type Control =
  | { kind: "text" | "email" | "phone" | "count"; autoComplete?: string }
  | { kind: "paragraph" }
  | { kind: "one"; options: Option[] }
  /** `exclusive` is an option that rules out the rest. */
  | { kind: "many"; options: Option[]; exclusive?: string };

export type Field<Name extends string = string> = Control & {
  name: Name;
  label: string;
  hint?: string;
  /** A field is required, and has an asterisk, unless this says otherwise. */
  need?: "optional" | "or phone";
  /** A field whose message this one can put right. */
  settles?: Name;
  /** Asked only while this option, the last of the checkboxes just above, is ticked. */
  follows?: { name: Name; option: string };
  /** Takes a whole row. Paragraphs and checkboxes always do. */
  wide?: true;
};

export interface FieldGroup<Name extends string = string> {
  title: string;
  fields: Field<Name>[];
}

export type FormValues = Record<string, string | string[]>;

export function optionsFrom(source: readonly string[] | Record<string, string>): Option[] {
  return Object.entries(source).map(([id, label]) => ({ value: Array.isArray(source) ? label : id, label }));
}

export function isWide({ wide, kind }: Field): boolean {
  return wide ?? (kind === "paragraph" || kind === "many");
}

/** What a form holds for these fields; with no data, their blank values. */
export function valuesOf(fields: Field[], data = new FormData()): FormValues {
  return Object.fromEntries(
    fields.map(({ name, kind }) => [
      name,
      kind === "many" ? data.getAll(name).map(String) : String(data.get(name) ?? ""),
    ]),
  );
}
