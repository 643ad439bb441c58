import fc from "fast-check";
import { expect, test } from "vitest";
import { foldQuotes } from "./fold-quotes";
import { mailContent } from "./read-mail";

const read = (type: string, body: string, encoding: BufferEncoding = "utf8") =>
  mailContent(Buffer.from(`Content-Type: ${type}\r\n\r\n${body}`, encoding));

test.for([
  ["Outlook", "\n\n________________________________\nFrom: Sam <s@example.com>\nSent: Monday\nTo: Pat\n\nEarlier"],
  ["Outlook in Spanish", "\n\nDe: Sam\nEnviado el: lunes\nPara: Pat\n\nEarlier\n> and before"],
  ["an older Outlook", "\n-----Original Message-----\nFrom: Sam\nSent: Monday\n\nEarlier"],
  ["Gmail", "\n\nOn Mon, Jan 4, 2027 at 9:00 AM Sam Seller <\ns@example.com> wrote:\n\n> Earlier\n>\n\n-- \nPat"],
  ["an iPhone", "\n\n> On Jan 4, 2027, at 9:00 AM, Sam <s@example.com> wrote:\n> \n> Earlier"],
])("the history of %s is folded", async ([, history]) => {
  const { text, quoted } = await read("text/plain", `Tuesday works.\nPat${history}`);
  expect(text).toBe("Tuesday works.\nPat");
  expect(quoted).toContain("Earlier");
});

test("answers between quotes, and a bare forward, stay in sight", () => {
  for (const text of ["On Jan 4, Sam wrote:\n> How many?\nForty.\n> When?\nMay.", "From: Sam\nDate: Monday\n\nHello"])
    expect(foldQuotes(text)).toEqual({ text, quoted: "" });
});

test("HTML alone becomes text, with its links spelled out and nothing to load or run", async () => {
  const html = `<html><head><style>p{color:red}</style></head><body><div>Sí, see <a href="https://example.org/a">this</a>.</div>
    <div><br></div><div>Pat<br>IT<img src="https://example.org/t.gif"><script>alert(1)</script></div>
    <blockquote type="cite">On Jan 4, Sam wrote:<br><p>Earlier</p></blockquote></body></html>`;
  const { text, quoted } = await read("text/html; charset=iso-8859-1", html, "latin1");
  expect(text).toBe("Sí, see this <https://example.org/a>.\n\nPat\nIT");
  expect(quoted).toBe("> On Jan 4, Sam wrote:\n> Earlier");
});

test.for([
  ["ATTENDEE;PARTSTAT=ACCEPTED;X-NUM-GUESTS=0:mailto:pat@example.org", true],
  ["ATTENDEE;PARTSTAT=DECLINED:mailto:pat@example.org", false],
  ["ATTENDEE;PARTSTAT=ACCEPTED:mailto:pat@example.org\r\nCOMMENT;LANGUAGE=en-US:\\nBring the quote", false],
  ['ATTENDEE;PARTSTAT=ACCEPTED;X-RESPONSE-COMMENT="Bring the quote":mailto:pat@example.org', false],
] as const)("a calendar's answer needs no reading only if it just accepts: %s", async ([lines, expected]) => {
  const answer = `BEGIN:VCALENDAR\r\nMETHOD:REPLY\r\nBEGIN:VEVENT\r\n${lines}\r\nEND:VEVENT\r\nEND:VCALENDAR`;
  expect((await read("text/calendar; method=REPLY", answer)).onlyAccepts).toBe(expected);
});

test("folding loses no word", () => {
  const line = fc.constantFrom("", "yes", "> old", "--", "From: a", "Sent: b", "On 4 May, Sam wrote:", "______");
  const words = (text: string) => text.split(/\s+/).filter(Boolean);
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const { text, quoted } = foldQuotes(lines.join("\n"));
      expect(words(`${text} ${quoted}`)).toEqual(words(lines.join(" ")));
    }),
    { seed: 1 },
  );
});
