import { randomInt } from "node:crypto";

// No vowels, so it spells nothing, and none of the characters that are mistaken for one another.
const alphabet = "23456789BCDFGHJKMNPQRTVWXZ";

/** Such as `7KQM-42XD`: short enough to read over the phone. */
export function newReference(): string {
  const group = (): string => Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join("");
  return `${group()}-${group()}`;
}
