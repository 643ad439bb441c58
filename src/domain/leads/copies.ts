import * as z from "zod/mini";
import { limits } from "../limits";
import { bareAddress, emailKey, isEmailAddress } from "./plain-text";
import { documented, optionalText } from "./text-fields";

// A name is quoted or, as Outlook copies it, may be "Doe, Jane". Its address follows in brackets.
const personsName = /(?<=^|[\s,;>])(?:["“][^"”]*["”] *|(?:[^@<>,;.\n]+,)?[^@<>,;\n]*?)/u;
const inBrackets = /[<([] *([^\s<>()[\]]+@[^\s<>()[\]]+) *[>)\]]/u;
const namedAddress = new RegExp(`(?:${personsName.source})?${inBrackets.source}`, "gu");

/** Each address once. A word that is none stays in the list, to be refused: "jane doe@example.org" is a slip. */
function wordsIn(typed: string): string[] {
  const words = typed
    .replace(/^(cc|to):/i, "")
    .replace(namedAddress, " $1 ")
    .split(/[\s,;]+/)
    .map((word) => bareAddress(word).replace(/^['"](.*)['"]$|\.$/, "$1"))
    .filter((word) => word && word !== "and");
  return [...new Map(words.map((word) => [emailKey(word), word])).values()];
}

/** Addresses as people type them, or paste them from a mail program or a sheet. */
export const copies = documented(
  z.pipe(optionalText("The list of copies", limits.replyCopies * limits.emailLength), z.transform(wordsIn)).check(
    z.refine((words) => words.every(isEmailAddress), {
      error: ({ input }) =>
        `“${(input as string[]).find((word) => !isEmailAddress(word))}” is not an email address. Write each like name@example.org, with commas between.`,
      abort: true,
    }),
    z.maxLength(limits.replyCopies, `A reply can be copied to at most ${limits.replyCopies} people.`),
  ),
  { type: "string", description: "Email addresses, with commas between" },
);
