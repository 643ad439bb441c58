import { expect, test } from "vitest";
import { fieldLabel } from "./field-label";

test.each([
  ["page.about", "hero.title", "Top of the page › Headline"],
  ["page.about", "hero.lead", "Top of the page › Introduction"],
  ["page.about", "hero.actions.0.href", "Top of the page › Buttons › 1 › Link"],
  ["article.news", "body", "Text"],
  ["page.about", "hero.formerField.constructor", "Top of the page › Former field › Constructor"],
  ["page.gone", "title", "Heading"],
  ["page.about", "", ""],
])("in %s, %j is called as the editor labels it", (id, field, label) => {
  expect(fieldLabel(id, field)).toBe(label);
});

test("a section's field is named after the section's kind", () => {
  const label = (data?: unknown): string => fieldLabel("page.about", "extras.0.items", data);
  expect(label({ extras: [{ type: "steps" }] })).toBe("Extra sections › 1 › Steps");
  expect(label({ extras: [{ type: "cards" }] })).toBe("Extra sections › 1 › Cards");
  expect(label()).toBe("Extra sections › 1 › Entries");
});
