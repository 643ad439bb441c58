import { type Expression, type SqlBool, sql } from "kysely";
import { readPhone } from "~/site/phone";

// Letters and marks that Unicode does not decompose, but that people type plainly.
const plainForms: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "–": "-",
  "‐": "-",
};

/** Folds case and accents here, because the two databases disagree about both. */
export function foldForSearch(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[^ -~]/g, (character) => plainForms[character] ?? character);
}

function contains(text: string): Expression<SqlBool> {
  return sql`search_text like ${`%${text.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}

/** A search reads every row, so it is the one query that grows slow as leads accumulate. */
export function isSearch(statement: string): boolean {
  return statement.startsWith("select ") && statement.includes("search_text like ");
}

/** Every number in a folded text, as bare digits between marks, so that it is found however it was punctuated. */
export function numbersIn(folded: string): string {
  const numbers = (folded.match(/\d(?:[ ().\p{Pd}/]{0,3}\d){6,}/gu) ?? []).map((number) => number.replace(/\D/g, ""));
  return numbers.length > 0 ? `¦${numbers.join("¦")}¦` : "";
}

/** Likewise every email address, so that one can be told from another that ends the same way. */
export function addressesIn(folded: string): string {
  const words = folded.split(/[^\p{L}\p{N}_.+'@-]+/u).filter((word) => word.includes("@"));
  return words.map((word) => `¦${/[^.'](?:.*[^.'])?/.exec(word)?.[0]}¦`).join("");
}

const phoneQuery = /^(?:tel:)?([\d\s().+\p{Pd}/]+)(?:(?:x|ext\.?|extension)\s*\d+)?$/u;

/** What people put before a reference: "#7KQM-42XD", "Ref. # 7KQM42XD". */
const referenceMark = /(?<!\w)(?:ref(?:erence)?[.:]?\s*)?#\s*(?=\w{4}(?:-?\w{1,4})?\b)/g;

/** A number is one thing, not three words. It is also found where it was given without its area code. */
function matchesNumber(query: string): Expression<SqlBool> | undefined {
  const typed = phoneQuery.exec(query)?.[1] ?? "";
  const whole = readPhone(typed)?.nationalNumber;
  const digits = whole ?? typed.replace(/^\+1|\D/g, "").replace(/^0(?=\d{9})/, "");
  if (digits.length < 6) return undefined;
  const forms = [query, digits, ...(whole ? [`¦${whole.slice(-7)}¦`] : [])];
  return sql`(${sql.join([...new Set(forms)].map(contains), sql` or `)})`;
}

/** Rows whose `search_text` holds every word of the query or, for a phone number, its digits. An address in <> must stand whole. */
export function matchesSearch(query: string): Expression<SqlBool> {
  const folded = foldForSearch(query).trim();
  const wholeAddress = /^<(\S+@\S+)>$/.exec(folded)?.[1];
  if (wholeAddress) {
    // In prose it may run on: "x@example.org's boss".
    const forms = [..."¦'-."].map((next) => contains(addressesIn(wholeAddress).slice(0, -1) + next));
    return sql`(${sql.join(forms, sql` or `)})`;
  }
  // As in "Oster, José", or a reference or an address copied with its brackets.
  const words = folded
    .replace(referenceMark, "")
    .split(/\s+/)
    .map((word) => word.replace(/^[[(<"]+|^mailto:|[\])>",;:]+$/g, "") || word);
  return matchesNumber(folded) ?? sql`(${sql.join(words.map(contains), sql` and `)})`;
}
