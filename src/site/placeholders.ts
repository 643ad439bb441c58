import { escapeUTF8 } from "entities";
import { limits } from "~/domain/limits";
import type { CompanyDetails } from "./company";
import { type FieldPath, Mistakes } from "./mistakes";

/** Replaces `{company.name}`, `{company.address.city}` and the like, so that a detail is written only once. */
export function fillPlaceholders(
  text: string,
  company: CompanyDetails,
  path: FieldPath,
  write = (detail: string): string => detail,
): string {
  return text.replace(/\{((?:company|limits)\.[\w.]+)\}(\.?)/g, (_whole, name: string, fullStop: string) => {
    const value = name.split(".").reduce<unknown>((part, key) => Object(part)[key], { company, limits });
    if (typeof value !== "string" && typeof value !== "number")
      throw new Mistakes([{ path, problem: `names {${name}}, which is not one of the company's details` }]);
    // A name such as "Acme, Inc." brings its own full stop.
    return write(String(value)) + (String(value).endsWith(".") ? "" : fullStop);
  });
}

/** After the Markdown has been read, so that no detail is taken for any. In a link, the parser has encoded the braces. */
export function fillPlaceholdersInHtml(html: string, company: CompanyDetails, path: FieldPath): string {
  return fillPlaceholders(html.replace(/%7B(company\.[\w.]+)%7D/g, "{$1}"), company, path, escapeUTF8);
}
