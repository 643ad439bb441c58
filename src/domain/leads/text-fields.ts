import * as z from "zod/mini";
import { limits } from "../limits";

type TextField = z.ZodMiniType<string, string>;
type OptionalTextField = z.ZodMiniType<string, string | null | undefined>;

/** Text as both databases can hold it: one kind of line end, and no other control character but the tab. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/\p{Cs}/gu, "\uFFFD")
    .trim();
}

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

// One mailbox in any alphabet. Quoting, commas and brackets are left out, so it can never read as two addresses.
const atom = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const domainLabel = "(?!-)[\\p{L}\\p{M}\\p{N}-]{1,63}(?<!-)";
const emailPattern = `^${atom}(\\.${atom})*@(${domainLabel}\\.)+(?=\\p{L}.)${domainLabel}$`;

export function isEmailAddress(text: string): boolean {
  return text.length <= limits.emailLength && new RegExp(emailPattern, "u").test(text);
}

/** Phones curl the apostrophe in O'Neil. A pasted address brings invisible marks, a name or "mailto:". */
export function bareAddress(pasted: string): string {
  return cleanText(pasted.replace(/\p{Cf}/gu, ""))
    .replace(/[‘’]/g, "'")
    .replace(/^[^<>@\n]*<([^<>]+)>$/, "$1")
    .replace(/^mailto:([^?]*)(\?.*)?$/i, "$1")
    .trim();
}

export function emailAddress(message: string): TextField {
  return documented(
    z
      .string(message)
      .check(z.overwrite(bareAddress), atMost("Email", limits.emailLength), z.refine(isEmailAddress, message)),
    { format: "idn-email", maxLength: limits.emailLength },
  );
}

/** The form by which one person's records are matched. Browsers send an accented domain as typed or as Punycode. */
export function emailKey(email: string): string {
  return email
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^@]+$/, (domain) => (URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).hostname : domain));
}
