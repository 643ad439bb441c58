import * as z from "zod/mini";
import { limits } from "../limits";
import { bareAddress, cleanText, isEmailAddress } from "./plain-text";

type TextField = z.ZodMiniType<string, string>;
type OptionalTextField = z.ZodMiniType<string, string | null | undefined>;

/** Counts characters as people do, so that an emoji is one and not two. */
function length(text: string): number {
  return [...text].length;
}

function atMost(label: string, max: number): z.core.$ZodCheck<string> {
  return z.refine<string>((text) => text.length <= max || length(text) <= max, {
    // Worded on demand: the first use of a locale holds up a phone for a tenth of a second.
    error: () => `${label} must be at most ${max.toLocaleString("en-US")} characters.`,
    abort: true,
  });
}

/** Notes on a schema what its custom checks enforce, for the API reference. */
export function documented<Schema extends z.ZodMiniType>(schema: Schema, keywords: z.core.GlobalMeta): Schema {
  z.globalRegistry.add(schema, keywords);
  return schema;
}

export function requiredText(label: string, max: number, message: string, min = 1): TextField {
  return documented(
    z.string(message).check(
      z.overwrite(cleanText),
      atMost(label, max),
      // Zero-width characters come along with pasted text, and would let a blank field pass.
      z.refine((text) => length(text.replace(/\p{Cf}/gu, "").trim()) >= min, message),
    ),
    { minLength: min, maxLength: max },
  );
}

export function optionalText(label: string, max: number): OptionalTextField {
  const text = z.string(`${label} must be text.`).check(z.overwrite(cleanText), atMost(label, max));
  return documented(
    z.pipe(
      z.nullish(text),
      z.transform((value) => value ?? ""),
    ),
    { type: "string", maxLength: max },
  );
}

export function emailAddress(message: string): TextField {
  return documented(
    z
      .string(message)
      .check(z.overwrite(bareAddress), atMost("Email", limits.emailLength), z.refine(isEmailAddress, message)),
    { format: "idn-email", maxLength: limits.emailLength },
  );
}
