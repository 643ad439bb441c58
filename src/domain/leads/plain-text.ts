// Rules for what people type, which a form's script shares with the server.
import { limits } from "../limits";

/** Text as both databases can hold it: one kind of line end, and no other control character but the tab. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/\p{Cs}/gu, "\uFFFD")
    .trim();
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

/** The form by which one person's records are matched. Browsers send an accented domain as typed or as Punycode. */
export function emailKey(email: string): string {
  return email
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^@]+$/, (domain) => (URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).hostname : domain));
}
