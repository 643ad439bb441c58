import { escapeUTF8 } from "entities";
import { limits } from "~/domain/limits";
import type { CompanyDetails } from "./company";
import { type FieldPath, Mistakes } from "./mistakes";

/**
 * Replaces `{company.name}`, `{company.address.city}` and the like, so that a detail is written only once.
 * An unknown one is a mistake of the field at `path`. With no `path`, it stays as typed.
 */
export function fillPlaceholders(
  text: string,
  company: CompanyDetails,
  path?: FieldPath,
  write = (detail: string): string => detail,
): string {
  return text.replace(/\{((?:company|limits)\.[\w.]+)\}(\.?)/g, (whole, name: string, fullStop: string) => {
    const value = name.split(".").reduce<unknown>((part, key) => Object(part)[key], { company, limits });
    if (typeof value !== "string" && typeof value !== "number") {
      if (!path) return whole;
      throw new Mistakes([{ path, problem: `names {${name}}, which is not one of the company's details` }]);
    }
    // A name such as "Acme, Inc." brings its own full stop.
    return write(String(value)) + (String(value).endsWith(".") ? "" : fullStop);
  });
}

/** Code, which is shown as typed, is at the odd places. In a link, the parser has encoded the braces. */
function aroundCode(html: string): string[] {
  return html
    .split(/(<code\b.*?<\/code>)/s)
    .map((part, index) => (index % 2 ? part : part.replace(/%7B(company\.[\w.]+)%7D/g, "{$1}")));
}

/** After the Markdown has been read, so that no detail is taken for any. */
export function fillPlaceholdersInHtml(html: string, company: CompanyDetails, path?: FieldPath): string {
  return aroundCode(html)
    .map((part, index) => (index % 2 ? part : fillPlaceholders(part, company, path, escapeUTF8)))
    .join("");
}

/** The company's details that the parser's HTML names, each once. */
export function placeholdersIn(html: string): string[] {
  const words = aroundCode(html).filter((_part, index) => index % 2 === 0);
  return [...new Set(words.join(" ").match(/\{company\.[\w.]+\}/g))];
}
