import { findPhoneNumbersInText, type PhoneNumber, parsePhoneNumberFromString } from "libphonenumber-js/min";

/** The number that a phone, as people write it, stands for. Without a country code it is North American. */
export function readPhone(written: string): PhoneNumber | undefined {
  const number = parsePhoneNumberFromString(written, "US");
  if (number?.isPossible() && (number.countryCallingCode !== "1" || number.nationalNumber.length === 10)) return number;
  // Such as 44 20 7946 0958. A North American number with stray digits after it must not be taken for one.
  if (/^\D*\d{3}\D+\d{3}\D+\d{4}|^\D*\d{10}\D+\d|\d.*\p{L}.*\d/su.test(written)) return undefined;
  const abroad = parsePhoneNumberFromString(`+${written.replace(/\D/g, "")}`);
  return abroad?.isValid() && abroad.number.length > 10 ? abroad : undefined;
}

const northAmerican =
  /(?<!\d)(?:\+?1[\s.\p{Pd}/(]{0,3})?([2-9]\d\d[\s.\p{Pd}/)]{0,4}\d{3}[\s.\p{Pd}/]{0,3}\d{4})(?!\d)(?:[\s,;(]*(?:x|ext|extension|#)[.:=\s]*(\d{1,7}))?/iu;

/** A lead's phone is kept as typed, such as "cell 727-555-0142 or the front desk". This is the first number in it. */
export function firstPhoneIn(typed: string): PhoneNumber | undefined {
  const text = typed.normalize("NFKC");
  const anyNumber = (): PhoneNumber | undefined => readPhone(text) ?? findPhoneNumbersInText(text, "US")[0]?.number;
  const ten = northAmerican.exec(text);
  if (!ten) return anyNumber();
  // What stands before the ten digits may be a country's code, or an earlier number.
  const earlier = /[\d+]/.test(text.slice(0, ten.index)) ? anyNumber() : undefined;
  if (earlier?.isValid()) return earlier;
  return parsePhoneNumberFromString(`+1${ten[1]?.replace(/\D/g, "")}${ten[2] ? ` x${ten[2]}` : ""}`);
}
