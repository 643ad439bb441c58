import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contactFields, quoteFields } from "../../../test/support/client";
import { documentSources } from "../../../test/support/sites";
import { checkAnswers } from "./check-answers";
import { flatFields } from "./released";

function read(slug, fields) {
  const { answers, errors } = checkAnswers(documentSources[`form.${slug}`].questions, fields);
  const success = Object.keys(errors).length === 0;
  return { success, errors, data: success ? flatFields(slug, answers) : undefined };
}
const contact = (fields) => read("contact", { ...contactFields, ...fields });
const quote = (fields) => read("quote", { ...quoteFields, ...fields });
const messages = (result) => Object.values(result.errors);

describe.for([undefined, null, "", "  "])("with %j in every field", (blank) => {
  const blanked = (fields) => Object.fromEntries(Object.keys(fields).map((name) => [name, blank]));

  test("the contact form gives its messages", () => {
    expect(messages(contact(blanked(contactFields)))).toEqual([
      "Name must be at least 2 characters.",
      "Please enter a valid email address.",
      "Please select at least one service.",
      "Message must be at least 10 characters.",
    ]);
  });

  test("the quote form gives its messages", () => {
    expect(messages(quote(blanked(quoteFields)))).toEqual([
      "Company name is required.",
      "Industry is required.",
      "Contact name is required.",
      "Valid email is required.",
      "Phone number is required.",
      "Network size is required.",
      "External IP count is required",
      "Internal IP count is required",
      "Please select at least one compliance option.",
    ]);
  });
});

test("a missing key is treated as a blank one", () => {
  expect(messages(read("quote", {}))).toHaveLength(9);
  expect(messages(read("quote", {}))).toContain("External IP count is required");
});

test.for([
  ["Pat.O'Neil+rfp@Example.COM ", "Pat.O'Neil+rfp@Example.COM"],
  ["pat.o’neil@example.com", "pat.o'neil@example.com"],
  ["\u200Bjosé@bücher.example\u00A0", "josé@bücher.example"],
  ["Ruiz, Ana <ana@example.org>", "ana@example.org"],
  ["MAILTO:ana@example.org?subject=Hi", "ana@example.org"],
  ["it@pinellas.k12.fl.us", "it@pinellas.k12.fl.us"],
])("the address %j is accepted", ([email, stored]) => {
  expect(contact({ email }).data.email).toBe(stored);
});

test.for([
  "pat@example",
  "pat@example..com",
  "a@example.com, b@example.com",
  "Pat <pat@example.com>, Al <al@example.com>",
  "pat@example.com\nBcc: x@example.com",
  ".pat@example.com",
])("the address %j is refused", (email) => {
  expect(messages(contact({ email }))).toEqual(["Please enter a valid email address."]);
});

test.for([
  [0, 0],
  ["0", 0],
  [" 254 ", 254],
  ["1,024", 1024],
  ["65 536", 65_536],
  ["１２", 12],
  [16_777_216, 16_777_216],
])("the IP count %j is %i", ([externalIPCount, stored]) => {
  expect(quote({ externalIPCount }).data.externalIPCount).toBe(stored);
});

test.for([[-1], [1.5], [16_777_217], ["1.024"], ["1,24"], ["1e3"], ["/24"], [true], [[1]]])(
  "the IP count %j is refused",
  ([externalIPCount]) => {
    expect(messages(quote({ externalIPCount }))[0]).toBe(
      "External IP count must be a whole number from 0 to 16,777,216.",
    );
  },
);

test("options are matched in any case, and an unknown one is told the choices", () => {
  expect(quote({ industry: " Education", compliance: ["NIST", "nist"] }).data).toMatchObject({
    industry: "education",
    compliance: ["nist"],
  });
  expect(messages(quote({ industry: "farming" }))[0]).toMatch(/^Industry must be one of: government, /);
  expect(messages(contact({ servicesInterested: ["Plumbing"] }))[0]).toMatch(/^Each service must be one of: /);
});

test.for([
  ["name", 200],
  ["organization", 200],
  ["phone", 50],
  ["message", 10_000],
])("%s takes %i characters and refuses one more", ([field, max]) => {
  expect(contact({ [field]: "é".repeat(max) }).success).toBe(true);
  expect(messages(contact({ [field]: "é".repeat(max + 1) }))[0]).toContain(
    `at most ${max.toLocaleString("en-US")} characters`,
  );
});

describe.for([
  ["contact", contact, contactFields],
  ["quote", quote, quoteFields],
])("the %s form", ([, parse, fields]) => {
  const anyText = fc.string({
    unit: fc.oneof(
      fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
      fc.constantFrom("\0", "\r", "\n", " ", "\ud800", "a"),
    ),
    maxLength: 30,
  });

  test("any value in any field is either refused in our own words, or cleaned once and for all", () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(fields)), fc.oneof(fc.jsonValue(), anyText), (field, value) => {
        const result = parse({ [field]: value });
        if (!result.success) {
          for (const [id, message] of Object.entries(result.errors))
            expect([id, message.startsWith("Invalid")]).toEqual([field, false]);
          return;
        }
        expect(parse(result.data).data).toEqual(result.data);
        expect(String(result.data[field])).not.toMatch(/[^\P{Cc}\n\t]|\p{Cs}/u);
      }),
      { seed: 2025, numRuns: 3000 },
    );
  });
});

test("a required field that only looks filled in is missing", () => {
  expect(messages(contact({ name: "\u200B \u200E" }))).toEqual(["Name must be at least 2 characters."]);
  expect(contact({ name: "علی\u200Cرضا" }).data.name).toBe("علی\u200Cرضا");
});
