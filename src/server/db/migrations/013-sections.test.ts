import fc from "fast-check";
import { expect, test } from "vitest";
import { plainWords, readProse } from "~/site/prose";
import { toSections } from "./013-sections";

const pieces = [
  ..."*_[]()<>`~|\\#-+=:!&$^{}%. a1",
  "1. ",
  "&amp;",
  ":tada:",
  "<b>",
  "[x](/y)",
  "[TOC]",
  "ftp://a.b",
  "---",
  "[^1]",
  "import a from 'b'",
  "www.example.org/a_b",
  "a_b@example.org",
];

test("plain text that becomes prose reads the same", () => {
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }).filter((typed) => typed.trim());
  fc.assert(
    fc.property(text, (typed) => {
      const { sections } = toSections("custom.a", { blocks: [{ type: "text", paragraphs: [typed] }] });
      expect(plainWords(readProse(sections[0].body, {}))).toBe(typed.trim().replace(/ +/g, " "));
    }),
    { seed: 13, numRuns: 3000 },
  );
});
